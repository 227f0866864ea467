import type { GuessRules } from "@autograder/core";
import { splitLines } from "../../../judge/console/lines.ts";
import type { Reader } from "./reader.ts";

export const HAIKU_LINES = 3;

/** How many lines of the first output are the introduction, with the blank line after it. */
export function introductionLength(
  output: string,
  { introduction }: GuessRules,
  reader: Reader,
): number {
  if (introduction === "none") return 0;
  const lines = splitLines(output);
  const due = Array.isArray(introduction) ? introduction.length : HAIKU_LINES;
  const isBlank = (line: string): boolean => line.trim() === "";
  const fitsShape =
    lines.length > due + 1 &&
    isBlank(lines[due] ?? "") &&
    (Array.isArray(introduction) || !lines.slice(0, due).some(isBlank));
  const banner = reader.bannerIn(lines, 0)?.line;
  if (introduction !== "any") return fitsShape ? due + 1 : (banner ?? lines.length - 1);
  // Lines between the last blank one and the banner are extra output, and no part of the introduction.
  const end = banner ?? lines.length - 1;
  return lines.slice(0, end).findLastIndex(isBlank) + 1 || end;
}
