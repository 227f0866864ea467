import type { Direction } from "@autograder/core";
import type { Range } from "./reading.ts";

/** How far outward a secret is looked for. */
const FARTHEST = 2 ** 21;
/** Where every number is tried, when the hints lead nowhere and no range is known. */
const SWEEP: Range = { low: 0, high: 1000 };
const MOST_REPEATS = 600;
/** In every range that a program is likely to have. */
const SAFE_GUESS = 5;

/** Yields guesses, and is told what each hint said. It returns when it has run out of ideas. */
export type Search = Generator<number, void, Direction | undefined>;

export interface Clues {
  /** What the program says its range is. */
  stated: Range | undefined;
  /** Where its secrets have been so far. */
  seen: Range | undefined;
  isReversed: boolean;
}

/** Follows the hints; then follows them reversed; then tries every number; then repeats one. */
export function* search({ stated, seen, isReversed }: Clues, first?: number): Search {
  const range = stated ?? seen;
  const centre = range ? Math.floor((range.low + range.high) / 2) : SAFE_GUESS;
  const said = new Map<number, Direction | undefined>();
  function* follow(start: number, sign: number): Search {
    let [guess, low, high, stride] = [start, -Infinity, Infinity, 1];
    while (stride <= FARTHEST) {
      if (!said.has(guess)) said.set(guess, yield guess);
      const hint = said.get(guess);
      // A guess that gets no hint was probably out of range.
      const way = hint ? (hint === "higher" ? sign : -sign) : Math.sign(centre - guess) || 1;
      [low, high] = way > 0 ? [guess, high] : [low, guess];
      if (high - low <= 1) return;
      const top = high === Infinity && range && low < range.high ? range.high + 1 : high;
      const bottom = low === -Infinity && range && high > range.low ? range.low - 1 : low;
      if (Number.isFinite(top - bottom)) guess = Math.floor((bottom + top) / 2);
      // On the way down, 1 and 0 are not skipped: anything lower may mean "quit".
      else
        [guess, stride] = [
          Math.max(guess + way * stride, guess > 0 ? Math.min(guess - 1, 1) : -Infinity),
          stride * 2,
        ];
    }
  }
  const sign = isReversed ? -1 : 1;
  yield* follow(first ?? centre, sign);
  yield* follow(centre, -sign);
  const { low, high } = stated ? { low: stated.low - 1, high: stated.high + 1 } : SWEEP;
  for (let guess = low; guess <= Math.min(high, low + SWEEP.high + 2); guess++)
    if (!said.has(guess)) yield guess;
  // A secret that moves may yet be hit.
  for (let count = 0; count < Math.min(10 * (high - low), MOST_REPEATS); count++) yield centre;
}
