import { RPS_WORDING } from "@autograder/core";
import type { Assignment } from "../engine/assignment.ts";
import { guessSigns } from "./guess/signs.ts";
import { basicSigns } from "./guess-basic/signs.ts";
import { recogniseGuessWeb } from "./guess-web/recognise.ts";
import { rpsSigns } from "./rps/signs.ts";
import { recogniseRpsWeb } from "./rps-web/recognise.ts";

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
  /** Prompts that end their line, so that a command is soon seen to wait at one. */
  prompts?: string[];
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
  {
    id: "guess-basic",
    summary: "The short guessing exercise, graded by meaning, in any language",
    recognise: basicSigns,
    load: async () => (await import("./guess-basic/assignment.ts")).handoutBasic(),
  },
  {
    id: "rps",
    summary: "Rock Paper Scissors: the Java class RPSGame, or a whole console program",
    recognise: rpsSigns,
    prompts: [`${RPS_WORDING.prompt}\n`],
    load: async () => (await import("./rps/assignment.ts")).handoutRps(),
  },
  {
    id: "guess-web",
    summary: "The guessing game as a web application",
    recognise: recogniseGuessWeb,
    takesUrl: true,
    load: async () => (await import("./guess-web/assignment.ts")).guessWebAssignment(),
  },
  {
    id: "rps-web",
    summary: "Rock Paper Scissors as a web page",
    recognise: recogniseRpsWeb,
    load: async () => (await import("./rps-web/assignment.ts")).rpsWebAssignment(),
  },
];

export const BUILT_IN_IDS: readonly string[] = BUILT_INS.map(({ id }) => id);
