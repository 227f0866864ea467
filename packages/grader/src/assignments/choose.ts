import { didYouMean } from "@autograder/cli/command-line/suggest";
import type { Assignment } from "../engine/assignment.ts";
import { UsageError } from "../errors.ts";
import { decodeText } from "../intake/decode.ts";
import type { Submission } from "../intake/submission.ts";
import { BUILT_INS, type BuiltIn } from "./built-in.ts";

const READABLE = /\.(java|py|[cm]?js|c|cc|cpp|cxx|h|hpp|html?|ftl|ejs|sh|rb|go|rs|cs|kt|ts)$/i;
const GLANCE_BYTES = 200_000;

const loaded = new Map<string, Promise<Assignment>>();

export async function chooseAssignment(
  wanted: string | Assignment | undefined,
  submission: Submission,
): Promise<Assignment> {
  if (typeof wanted === "object") return wanted;
  const id = wanted ?? recognise(submission)?.id;
  if (id !== undefined) return loadAssignment(id);
  throw new UsageError(
    `Cannot tell which assignment ${submission.name} is for. Add -a with one of: ${listIds()}.`,
  );
}

/** Loads a built-in assignment by its id, or an instructor's own from its folder. */
export async function loadAssignment(idOrFolder: string): Promise<Assignment> {
  const builtIn = BUILT_INS.find(({ id }) => id === idOrFolder);
  if (!builtIn) {
    const suggestion = didYouMean(
      idOrFolder,
      BUILT_INS.map(({ id }) => id),
    );
    throw new UsageError(
      `There is no assignment "${idOrFolder}".${suggestion} Give a folder with an assignment.yaml, or one of: ${listIds()}.`,
    );
  }
  const assignment = loaded.get(builtIn.id) ?? builtIn.load();
  loaded.set(builtIn.id, assignment);
  return assignment;
}

/** The built-in assignment that a submission looks like, unless that is unclear. */
export function recognise({ files, entry }: Submission): BuiltIn | undefined {
  const text = files
    .filter(({ path }) => READABLE.test(path) || path === entry)
    .map(({ bytes }) => decodeText(bytes.subarray(0, GLANCE_BYTES)).text)
    .join("\n");
  const glance = { paths: files.map(({ path }) => path), text };
  const [best, second] = BUILT_INS.map((builtIn) => ({
    builtIn,
    signs: builtIn.recognise(glance),
  })).sort((a, b) => b.signs - a.signs);
  return best && best.signs > (second?.signs ?? 0) ? best.builtIn : undefined;
}

function listIds(): string {
  return BUILT_INS.map(({ id }) => id).join(", ");
}
