import type { GuessWording } from "@autograder/core";
import type { CheckSpec } from "../../engine/assignment.ts";
import { sourceCheck } from "../../judge/source/rules.ts";

export interface GuessSourceSettings {
  /** Without a name, the constant may have any. */
  constant: { name: string | undefined; value: number };
  wording: GuessWording;
}

export function guessSourceChecks(_settings: GuessSourceSettings): CheckSpec[] {
  return [sourceCheck("source.line-length", 15), sourceCheck("source.naming", 15)];
}
