import { directionTo } from "@autograder/core";
import type { Finding } from "../../../judge/console/finding.ts";
import { type Observed, secretOf } from "./observed.ts";
import { secretsOf } from "./random.ts";

/** The chance that a right program is failed, for each side. */
const RISK = 1e-11;
/** The longest search at the maximum at which secrets are sampled. */
const SHORT_GAME = 3;

/** A finding if guesses on one side of the secret win, as with `while (guess < secret)`. */
export function oneSidedFinding(all: readonly Observed[]): Finding | undefined {
  const wins = all.flatMap(({ table: { games, bound } }) =>
    games.flatMap((game) => {
      const secret = secretOf(game);
      return secret === undefined ? [] : { guesses: game.guesses, secret, bound };
    }),
  );
  const unseen = (["higher", "lower"] as const).find((side) => {
    let chance = 1;
    for (const { guesses, secret, bound } of wins) {
      if (guesses.some((guess) => guess !== secret && directionTo(secret, guess) === side))
        return false;
      // The share of secrets that would not lie on this side of the first guess.
      const [first = 1] = guesses;
      chance *= (side === "higher" ? first : bound - first + 1) / bound;
    }
    return chance < RISK;
  });
  // A fixed secret at the edge of the range has only one side.
  const [longest] = all
    .filter((observed) => new Set(secretsOf(observed)).size > 1)
    .sort((a, b) => b.table.games.length - a.table.games.length);
  if (!unseen || !longest) return undefined;
  return {
    check: "hints",
    mistake: "wins on a wrong guess",
    message: `In ${wins.length} games no guess was ever too ${unseen === "lower" ? "high" : "low"}: such guesses win.`,
    hint: "Look at the loop's condition. Only a guess that equals the secret may end the game.",
    run: { ...longest.run, needsCase: true },
  };
}

/** Whether even a short game is won by a guess that was wrong before, as with `if` for `while`. */
export function winsEarlyOnAWrongGuess(all: readonly Observed[]): boolean {
  return all.some(({ table }) =>
    table.games.some(
      (game) =>
        game.guesses.length <= SHORT_GAME &&
        game.guesses.slice(0, -1).some((guess) => guess === secretOf(game)),
    ),
  );
}
