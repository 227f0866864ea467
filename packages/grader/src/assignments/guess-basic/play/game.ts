import type { Reply } from "./questions.ts";
import type { Range, Reading } from "./reading.ts";

export interface Guess {
  value: number;
  /** The turn that answered it. */
  turn: number;
  reading: Reading;
}

export interface Game {
  /** The turn that asked for the first guess. */
  opening: number;
  stated: Range | undefined;
  guesses: Guess[];
  /** `lost` ended on a wrong guess, `skipped` before any; `unwinnable` is after every idea was tried. */
  outcome: "won" | "lost" | "skipped" | "unwinnable" | "cut short";
  /** What was said from the last guess up to the question about another game. */
  closing: string[];
  /** What followed a game that came to an end. */
  sequel?: "question" | "end" | "question, then end" | "new game" | "breakdown";
}

export interface Answer {
  reply: Reply;
  word: string;
  turn: number;
  outcome: "game" | "end" | "asked again" | "breakdown";
}

/** How to play one game. */
export interface GamePlan {
  /** Guesses to make first, for as long as the game lasts. */
  script?: readonly number[];
  /** A wrong guess is repeated until the game has had this many. */
  atLeast?: number;
}

export function secretOf({ outcome, guesses }: Game): number | undefined {
  return outcome === "won" ? guesses.at(-1)?.value : undefined;
}

export function isHeeded({ reply, outcome }: Answer): boolean {
  return outcome === (reply === "yes" ? "game" : "end");
}

export function lastTurnOf({ opening, guesses }: Game): number {
  return guesses.at(-1)?.turn ?? opening;
}
