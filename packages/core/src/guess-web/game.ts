import { parseWholeNumber } from "../answers.ts";
import type { RandomSource } from "../java-random.ts";
import { fill } from "../template.ts";
import type { GuessWebWording, Level } from "./rules.ts";

export interface WebGame {
  level: Level;
  secret: number;
  left: number;
}

export type GuessResult = "notANumber" | "outOfRange" | "higher" | "lower" | "won" | "lost";

export function startWebGame(level: Level, random: RandomSource): WebGame {
  return { level, secret: random.nextInt(level.max + 1), left: level.guesses };
}

/** An invalid guess costs nothing. */
export function makeWebGuess(game: WebGame, input: string): { result: GuessResult; game: WebGame } {
  const guess = parseWholeNumber(input);
  if (guess === undefined) return { result: "notANumber", game };
  if (guess < 0 || guess > game.level.max) return { result: "outOfRange", game };
  const after = { ...game, left: game.left - 1 };
  if (guess === game.secret) return { result: "won", game: after };
  if (after.left === 0) return { result: "lost", game: after };
  return { result: game.secret > guess ? "higher" : "lower", game: after };
}

export function promptText(max: number, left: number, wording: GuessWebWording): string {
  return fill(left === 1 ? wording.lastPrompt : wording.prompt, { max, left });
}

export function refusalText(guess: string, max: number, wording: GuessWebWording): string {
  if (parseWholeNumber(guess) === undefined) return fill(wording.notANumber, { guess });
  // The starter spells out its own maximum.
  return fill(wording.outOfRange, { guess, max: max === 9 ? "nine" : max });
}
