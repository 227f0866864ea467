import { posix } from "node:path";
import type { SubmissionFile } from "../../../intake/submission.ts";
import { caseWarning, type PageFolder } from "../folder.ts";
import { IMAGE_NAMES } from "../images.ts";
import type { RpsWebSettings } from "../settings.ts";
import { type Finding, failed, PASSED } from "./finding.ts";

/** `wasLoaded` is false when the page hung before it could ask for its files. */
export function checkFiles(
  folder: PageFolder,
  { page, stylesheet }: RpsWebSettings,
  wasLoaded: boolean,
): Finding {
  const [outside] = folder.outside;
  if (outside !== undefined) {
    return failed(
      "loads from outside",
      `The page loads ${outside}, which is outside its own folder.`,
      {
        hint: "Only your own folder is handed in. Refer to each file by its name alone.",
      },
    );
  }
  const names = [page, stylesheet, ...IMAGE_NAMES];
  const absent = names.filter((name) => !locate(folder, name));
  if (absent.length > 0) {
    return failed("missing file", `The submission lacks ${absent.join(", ")}.`, {
      hint: `Hand in ${page}, ${stylesheet} and the nine images in one folder, with exactly those names.`,
    });
  }
  if (wasLoaded && !folder.loaded.has(locate(folder, stylesheet) as SubmissionFile)) {
    return failed("stylesheet not linked", `${folder.page.path} does not load ${stylesheet}.`, {
      hint: "Look at the link element in the page's head: its rel and its href.",
    });
  }
  return PASSED;
}

function locate(folder: PageFolder, name: string): SubmissionFile | undefined {
  const file =
    folder.find(name) ??
    folder.files.find(({ path }) => posix.basename(path).toLowerCase() === name.toLowerCase());
  if (file?.path.includes("/")) {
    folder.warnings.add(
      `The handout asks for all files in one folder, but some are in ${posix.dirname(file.path)}.`,
    );
  } else if (file && file.path !== name) {
    folder.warnings.add(caseWarning(`The handout asks for ${name}`, file));
  }
  return file;
}
