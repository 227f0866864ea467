import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** A copy of a fixture program, with the images if it is a page, and with one `[file, find, replace]`. */
export function copyOf(assignment, program, edit) {
  const folder = mkdtempSync(join(tmpdir(), "web-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const sources = [join(root, "fixtures", assignment, "programs", program)];
  if (assignment === "rps-web") sources.unshift(join(root, "packages/cli/assets/rps-web"));
  for (const source of sources) cpSync(source, folder, { recursive: true });
  if (edit) {
    const [file, find, replace] = edit;
    writeFileSync(
      join(folder, file),
      readFileSync(join(folder, file), "utf8").replace(find, replace),
    );
  }
  return folder;
}
