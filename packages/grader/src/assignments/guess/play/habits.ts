import { type Direction, directionTo } from "@autograder/core";
import type { HintQuality } from "./search.ts";

const YES = ["y", "yes", "Y", "YES", "Yes"];
/** A yes comes last, for a program whose test is the wrong way round. */
const NO = ["n", "no", "N", "NO", "No", "y"];

/** What has been learnt of one program, so that one fault does not spoil the later cases. */
export class Habits {
  hints: HintQuality = "truthful";
  /** The most games that one run has had. */
  mostGames = 0;
  /** Whether the line for a win in one guess and the line for any other have changed places. */
  swapsWinLines = false;
  /** A no that brings the statistics, in a program where another no does not. */
  wordForResults: string | undefined;
  /** What hints in words that we do not know have turned out to mean. */
  readonly meanings = new Map<string, Direction>();
  readonly #outcomes = new Map<string, "game" | "end" | "trouble">();

  /** The plainest word that starts a new game, unless none does. */
  get yes(): string | undefined {
    return YES.find((word) => (this.#outcomes.get(word) ?? "game") === "game");
  }

  get no(): string | undefined {
    return NO.find(
      (word) => (this.#outcomes.get(word) ?? (word === "y" ? "game" : "end")) === "end",
    );
  }

  /** A word that has worked is not blamed for a later failure, such as a limit on games. */
  noteAnswer(word: string, outcome: "game" | "end" | "trouble"): void {
    if (!this.#outcomes.has(word)) this.#outcomes.set(word, outcome);
  }

  /** Whether this word has started a game, or ended the program, without trouble. */
  hasWorked(word: string): boolean {
    return (this.#outcomes.get(word) ?? "trouble") !== "trouble";
  }

  noteWin(
    secret: number,
    hints: ReadonlyMap<number, { direction: Direction | undefined; words: string }>,
  ): void {
    let [right, wrong] = [0, 0];
    for (const [guess, { direction, words }] of hints) {
      const truth = directionTo(secret, guess);
      if (!direction && words) this.meanings.set(words, truth);
      if (direction === truth) right++;
      else if (direction) wrong++;
    }
    if (right > 0 && wrong === 0) this.hints = "truthful";
    else if (wrong > 1 && right === 0) this.hints = "reversed";
    else if (hints.size > 10 && this.meanings.size === 0 && wrong + right === 0)
      this.hints = "useless";
  }
}
