import type { Move, Outcome } from "@autograder/core";
import { MOVE_NAMES } from "@autograder/core";
import type { Finding } from "../../../judge/console/finding.ts";
import { type Claim, placeIn, type Round } from "../round.ts";

const RESULTS: Record<Outcome, string> = {
  win: "the player wins",
  loss: "the computer wins",
  tie: "it is a tie",
};

export interface Pair {
  player: Move;
  computer: Move;
  truth: Outcome;
}

export function claimsOf({ claims }: Round): [Outcome, Claim][] {
  return Object.entries(claims) as [Outcome, Claim][];
}

export function claimedIn(round: Round): Outcome[] {
  return claimsOf(round).flatMap(([outcome, { isMade }]) => (isMade ? outcome : []));
}

/** `earlier` holds the true outcomes of the rounds before this one. */
export function judgeRules(
  round: Round,
  { player, computer, truth }: Pair,
  earlier: ReadonlySet<Outcome>,
): Omit<Finding, "run"> | undefined {
  const claims = claimsOf(round);
  const wrong = claims.find(([outcome, { isMade }]) => isMade !== (outcome === truth));
  if (!wrong) return undefined;
  const made = claimedIn(round);
  const said =
    made.length > 0
      ? `says that ${made.map((outcome) => RESULTS[outcome]).join(", and that ")}`
      : "does not say so";
  const isStale = made.length > 1 && made.every((each) => each === truth || earlier.has(each));
  return {
    check: "rules",
    mistake: isStale ? "result of an earlier round" : "wrong winner",
    message: `The player chose ${MOVE_NAMES[player]} and the computer ${MOVE_NAMES[computer]}, so ${RESULTS[truth]}. The program ${said}.`,
    hint: isStale
      ? "A result is left over from an earlier round. Each round has to start with no winner."
      : `Follow these two moves through your conditions. The move that decides the round must be the one that is shown${made.some((each) => earlier.has(each)) ? ", and no result may be left over from an earlier round" : ""}.`,
    place: placeIn(round, wrong[1].line, wrong[1].correction(truth)),
  };
}
