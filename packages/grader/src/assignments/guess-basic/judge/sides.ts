import type { Finding } from "../../../judge/console/finding.ts";
import type { Habits } from "../play/habits.ts";
import type { Observed } from "./trial.ts";
import { VERDICT } from "./wrong-guess.ts";

/** Games after which a side that no wrong guess was ever on is no accident. */
const GAMES_TO_SEE_BOTH_SIDES = 40;

/** A program that takes every guess on one side of the secret for a win. */
export function judgeSides(all: readonly Observed[], { sides, seen }: Habits): Finding | undefined {
  const wins = all.flatMap(({ table }) => table.games.filter(({ outcome }) => outcome === "won"));
  const unseen = (["lower", "higher"] as const).find((side) => !sides.has(side));
  const longest = all.toSorted((a, b) => b.table.games.length - a.table.games.length)[0];
  // One fixed secret at the edge of the range has only one side.
  if (seen?.low === seen?.high) return undefined;
  if (!unseen || !longest || wins.length < GAMES_TO_SEE_BOTH_SIDES) return undefined;
  return {
    check: "hints",
    mistake: "wins on a wrong guess",
    message: `In ${wins.length} games no guess was ever ${VERDICT[unseen]}: such guesses win.`,
    hint: "Look at the loop's condition. Only a guess that equals the secret may end the game.",
    run: { ...longest.run, needsCase: true },
  };
}
