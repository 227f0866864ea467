import type { Assignment } from "../engine/assignment.ts";
import { guessSigns } from "./guess/signs.ts";

/** What recognition sees of a submission. */
export interface Glance {
  paths: string[];
  /** The text of its source files and pages, joined. */
  text: string;
}

export interface BuiltIn {
  id: string;
  summary: string;
  /** How many signs of this assignment a submission shows. The clear leader is chosen. */
  recognise(glance: Glance): number;
  /** Whether `--url` alone means this assignment. */
  takesUrl?: boolean;
  /** Imported on demand, so that one assignment does not pay for another's libraries. */
  load(): Promise<Assignment>;
}

export const BUILT_INS: readonly BuiltIn[] = [
  {
    id: "guess",
    summary: "A console guessing game with statistics, in any language",
    recognise: guessSigns,
    load: async () => (await import("./guess/assignment.ts")).handoutGuess(),
  },
];
