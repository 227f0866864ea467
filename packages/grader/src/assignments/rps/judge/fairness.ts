import { MOVE_NAMES, MOVES } from "@autograder/core";
import type { Finding } from "../../../judge/console/finding.ts";
import { computerMoves, type Match } from "../round.ts";

/** A match in which one move has a larger share than this is followed by a longer one. */
const SUSPECT_SHARE = 0.39;
/**
 * There, by Chernoff's bound, a fair draw puts two moves' shares further apart than this with a
 * chance under 6 x exp(-1200 x 0.75 x 0.17^2) < 4e-11.
 */
const UNFAIR_GAP = 0.17;
export const LONG_ROUNDS_PER_MOVE = 400;

interface Share {
  name: string;
  share: number;
}

/** `playLonger` plays `LONG_ROUNDS_PER_MOVE` rounds of each of the player's moves. */
export async function judgeFairness(
  match: Match,
  playLonger: () => Promise<Match | undefined>,
): Promise<Finding | undefined> {
  const longer = extremesIn(match).most.share > SUSPECT_SHARE && (await playLonger());
  if (!longer) return undefined;
  const { most, least } = extremesIn(longer);
  const rounds = computerMoves(longer).length;
  if (rounds < LONG_ROUNDS_PER_MOVE * MOVES.length || most.share - least.share <= UNFAIR_GAP)
    return undefined;
  const told = ({ name, share }: Share): string => `${name} in ${Math.round(share * 100)}%`;
  return {
    check: "random",
    mistake: "one move is favoured",
    message: `The computer chose ${told(most)} and ${told(least)} of ${rounds} rounds, but each move should come up about a third of the time.`,
    hint: "Draw once for each round. List the numbers that the draw can give, and count how many of them lead to each move.",
    run: { ...longer.run, needsCase: true },
  };
}

function extremesIn(match: Match): { most: Share; least: Share } {
  const moves = computerMoves(match);
  const shares = MOVES.map((move) => ({
    name: MOVE_NAMES[move],
    share: moves.filter((each) => each === move).length / moves.length,
  }));
  return {
    most: shares.reduce((best, each) => (each.share > best.share ? each : best)),
    least: shares.reduce((best, each) => (each.share < best.share ? each : best)),
  };
}
