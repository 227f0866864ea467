import { MOVES } from "@autograder/core";
import type { Finding } from "../../../judge/console/finding.ts";
import { computerMoves, type Match, MOVE_NAMES } from "../round.ts";

/**
 * A match with a share above `suspect` is followed by a longer one. There, by Chernoff's bound, a fair
 * draw gives some move a share above `unfair` with a chance under 3 x exp(-1200 x 0.0245) < 1e-12.
 */
const SHARE = { suspect: 0.39, unfair: 0.44 };
export const LONG_ROUNDS_PER_MOVE = 400;

/** `playLonger` plays `LONG_ROUNDS_PER_MOVE` rounds of each of the player's moves. */
export async function judgeFairness(
  match: Match,
  playLonger: () => Promise<Match | undefined>,
): Promise<Finding | undefined> {
  const longer = favouriteIn(match).share > SHARE.suspect && (await playLonger());
  if (!longer) return undefined;
  const { name, share, rounds } = favouriteIn(longer);
  if (rounds < LONG_ROUNDS_PER_MOVE * MOVES.length || share <= SHARE.unfair) return undefined;
  return {
    check: "random",
    mistake: "one move is favoured",
    message: `The computer chose ${name} in ${Math.round(share * 100)}% of ${rounds} rounds, but each move should come up about a third of the time.`,
    hint: "List the numbers that your draw can give, and count how many of them lead to each move.",
    run: { ...longer.run, needsCase: true },
  };
}

function favouriteIn(match: Match): { name: string; share: number; rounds: number } {
  const moves = computerMoves(match);
  return MOVES.map((move) => ({
    name: MOVE_NAMES[move],
    share: moves.filter((each) => each === move).length / moves.length,
    rounds: moves.length,
  })).reduce((best, each) => (each.share > best.share ? each : best));
}
