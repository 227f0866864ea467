import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { parse } from "yaml";
import { decodeText } from "../intake/decode.ts";
import { isJunk } from "../intake/junk.ts";
import { listFiles } from "./files.ts";

const SETTINGS = "assignment.yaml";
const MODULE = /\.[cm]?[jt]s$/;
const RELATIVE_IMPORT = /(?<=\b(?:from|import|require|URL)\s*\(?\s*["'])\.\.?\/[^"']+/g;
const SOURCE_CODE = /\.(java|class|jar|py|c|cc|cpp|cxx|h|hpp|[cm]?[jt]s|zip)$/i;

/**
 * The files of an instructor's own assignment that grading needs: its settings, its logs, what the
 * settings name, and what that imports. Students can read an export, so nothing else goes along.
 */
export function assignmentPaths(folder: string): string[] {
  const read = (path: string): string => decodeText(readFileSync(join(folder, path))).text;
  const settings: unknown = parse(read(SETTINGS));
  const filesAt = (path: string): string[] =>
    isWithin(path) ? listFiles(folder, posix.normalize(path)) : [];
  const solution = new Set(textsOf(settings, true).flatMap(filesAt));
  const logs = filesAt("logs").filter((path) => !SOURCE_CODE.test(path));
  const named = textsOf(settings, false).flatMap((text) => {
    const paths = filesAt(text);
    // A word that happens to be a folder's name must not bring the programs in that folder.
    return paths.filter((path) => path === posix.normalize(text) || !SOURCE_CODE.test(path));
  });
  const paths = new Set([SETTINGS, ...logs, ...named].filter((path) => !solution.has(path)));
  for (const path of paths) {
    const imports = MODULE.test(path) ? (read(path).match(RELATIVE_IMPORT) ?? []) : [];
    for (const name of imports) {
      const target = posix.join(posix.dirname(path), name);
      for (const each of [target, target.replace(/js$/, "ts")].flatMap(filesAt)) paths.add(each);
    }
  }
  return [...paths].filter((path) => !isJunk(path));
}

/** Every text in the settings that is, or is not, under a key about the solution. */
function textsOf(value: unknown, wantsSolution: boolean, isSolution = false): string[] {
  if (typeof value === "string") return isSolution === wantsSolution ? [value] : [];
  return Object.entries(value ?? {}).flatMap(([key, inner]) =>
    textsOf(inner, wantsSolution, isSolution || /solution|audit|equivalent/i.test(key)),
  );
}

function isWithin(path: string): boolean {
  return !/^(\.\.(\/|$)|\.\/?$|\/)/.test(posix.normalize(path));
}
