import type { Direction } from "@autograder/core";

/** How far from 0 a secret is looked for: a draw with no bound gives any int. */
const FARTHEST = 2 ** 31 - 1;
/** A sweep tries this many numbers, nearest first, and goes round this often. */
const SWEEP = { width: 220, passes: 3 };

/** What earlier games have shown of a program's hints. */
export type HintQuality = "truthful" | "reversed" | "useless";

/** Yields guesses, and is told what each hint said. It returns when it has run out of ideas. */
export type Search = Generator<{ guess: number; isCertain: boolean }, void, Direction | undefined>;

/**
 * Looks for a secret in 1 to `max`. It stays in that range until the hints contradict each other;
 * then it tries them reversed, then outside the range, and last of all every number.
 */
export function* search(
  max: number,
  quality: HintQuality,
  clues: ReadonlyMap<number, Direction | undefined>,
  first?: number,
): Search {
  const sign = quality === "reversed" ? -1 : 1;
  const said = new Map(clues);
  function* ask(
    guess: number,
    isCertain = false,
  ): Generator<{ guess: number; isCertain: boolean }, number, Direction | undefined> {
    if (!said.has(guess)) said.set(guess, yield { guess, isCertain });
    return { higher: 1, lower: -1, none: 0 }[said.get(guess) ?? "none"];
  }
  /** Returns where it ended: below `low` or above `high` if every hint pointed that way. */
  function* bisect(
    low: number,
    high: number,
    towards: number,
  ): Generator<{ guess: number; isCertain: boolean }, number, Direction | undefined> {
    const [bottom, top] = [low, high];
    for (const [guess, direction] of said) {
      if (direction && (direction === "higher") === towards > 0) low = Math.max(low, guess + 1);
      else if (direction) high = Math.min(high, guess - 1);
    }
    while (low <= high) {
      const guess = Math.floor((low + high) / 2);
      const step = towards * (yield* ask(guess, low === high));
      if (step === 0) return guess;
      if (step > 0) low = guess + 1;
      else high = guess - 1;
    }
    return low > top ? top + 1 : Math.max(high, bottom - 1);
  }

  if (first !== undefined) yield* ask(first);
  let near = Math.ceil(max / 2);
  if (quality !== "useless") {
    near = yield* bisect(1, max, sign);
    if (near < 1 || near > max) {
      const [edge, outward] = near < 1 ? [1, -1] : [max, 1];
      const atOtherEnd = sign * (yield* ask(near < 1 ? max : 1));
      if (atOtherEnd === -outward) {
        // Both ends point outward: the hints are the wrong way round.
        yield* bisect(1, max, -sign);
      } else {
        for (let distance = 1, far = edge; Math.abs(far) < FARTHEST; distance *= 2) {
          far = outward * Math.min(outward * edge + distance, FARTHEST);
          if (sign * (yield* ask(far)) === outward) continue;
          yield* bisect(Math.min(edge, far), Math.max(edge, far), sign);
          break;
        }
      }
    }
  }
  const start = Math.max(1, Math.min(near - SWEEP.width / 2, max - SWEEP.width + 1));
  const inRange = Array.from({ length: Math.min(max, SWEEP.width) }, (_, index) => start + index);
  inRange.sort((a, b) => Math.abs(a - near) - Math.abs(b - near));
  for (const guess of [...inRange, 0, max + 1]) yield* ask(guess);
  // A secret that moves may yet be hit.
  for (let pass = 1; pass < SWEEP.passes; pass++)
    for (const guess of inRange) yield { guess, isCertain: false };
}
