import type { Transcript } from "@autograder/core";
import type { Constants } from "../engine/assignment.ts";

/** One recorded run: what to set, what to type, and what must be printed. */
export interface Log {
  name: string;
  seed: number;
  constants: Constants;
  transcript: Transcript;
}
