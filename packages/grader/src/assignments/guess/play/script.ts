import { meansYes, parseWholeNumber } from "@autograder/core";
import type { Table } from "./table.ts";

/** One game of given inputs: its guesses, then the answer to "play again?". */
export interface ScriptedGame {
  guesses: number[];
  word: string | undefined;
}

/** A last input that is a number is the answer when it cannot be a guess, as the handout's `0`. */
export function scriptOf(inputs: readonly string[]): ScriptedGame[] {
  const games: ScriptedGame[] = [];
  let guesses: number[] = [];
  for (const [index, input] of inputs.entries()) {
    const guess = parseWholeNumber(input);
    if (
      guess !== undefined &&
      !(guess === 0 && index === inputs.length - 1 && guesses.length > 0)
    ) {
      guesses.push(guess);
      continue;
    }
    games.push({ guesses, word: input });
    guesses = [];
  }
  return guesses.length > 0 || games.length === 0
    ? [...games, { guesses, word: undefined }]
    : games;
}

/**
 * Sends a script's inputs while they fit. Where the program drew other secrets, each game is
 * finished live. Returns whether every game was won by its last scripted guess.
 */
export async function followScript(
  table: Table,
  script: readonly ScriptedGame[],
): Promise<boolean> {
  let word: string | undefined;
  let isFaithful = true;
  for (const game of script) {
    if (!(await table.play({ script: game.guesses }, word))) break;
    isFaithful &&= table.games.at(-1)?.guesses.length === game.guesses.length;
    word = game.word;
  }
  if (word !== undefined && meansYes(word) && (await table.play({}, word))) word = undefined;
  await table.leave(word !== undefined && meansYes(word) ? undefined : word);
  return isFaithful;
}
