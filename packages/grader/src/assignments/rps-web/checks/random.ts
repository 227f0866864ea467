import { MOVE_NAMES, MOVES, type Move } from "@autograder/core";
import { deadIcons, type Round } from "../board.ts";
import { blocked, type Finding, failed, PASSED } from "./finding.ts";

/** The chance that a fair page misses the even shares at one look. The manual has the whole sum. */
const RISK = 4e-10;
/** Shares this near a third need no more rounds. */
const PLAINLY_EVEN = 0.06;
const FEWEST_ROUNDS = 250;

interface Choice {
  clicked: Move;
  computer: Move;
}

/** By Hoeffding's inequality, for three shares that may each be too high or too low. */
function shareTolerance(rounds: number): number {
  return Math.sqrt(Math.log(6 / RISK) / (2 * rounds));
}

export function isInDoubt(played: Round[]): boolean {
  const rounds = choicesIn(played);
  return unevenness(rounds) > PLAINLY_EVEN && unevenness(rounds) <= shareTolerance(rounds.length);
}

function choicesIn(played: Round[]): Choice[] {
  // If the clicks show on the right, `hands` has failed, and the computer is on the left.
  const isSwapped =
    played.every(({ clicked, right }) => right?.move === clicked) &&
    played.some(({ clicked, left }) => left?.move !== clicked);
  const dead = deadIcons(played);
  return played.flatMap(({ clicked, left, right }) => {
    const computer = (isSwapped ? left : right)?.move;
    return computer && !dead.includes(clicked) ? [{ clicked, computer }] : [];
  });
}

function countsOf(rounds: Choice[]): number[] {
  return MOVES.map((move) => rounds.filter(({ computer }) => computer === move).length);
}

function unevenness(rounds: Choice[]): number {
  return Math.max(...countsOf(rounds).map((count) => Math.abs(count / rounds.length - 1 / 3)));
}

export function checkRandom(played: Round[]): Finding {
  const rounds = choicesIn(played);
  if (rounds.length < FEWEST_ROUNDS || played.some(({ right }) => !right)) {
    return blocked("the computer's hand could not be seen in enough rounds");
  }
  const counts = countsOf(rounds);
  const found = MOVES.map((move, index) => `${MOVE_NAMES[move]} ${counts[index]} times`).join(", ");
  const details = {
    round: played.length,
    expected: "each move about a third of the time, in no pattern",
    found,
  };
  if (unevenness(rounds) > shareTolerance(rounds.length)) {
    return failed(
      counts.includes(0) ? "a move never comes" : "uneven moves",
      `In ${rounds.length} rounds the computer played ${found}.`,
      {
        ...details,
        hint: "Look at when the random number is drawn, and at how much of the range from 0 to 1 each move gets.",
      },
    );
  }
  const causes: [string, (index: number) => Move | undefined][] = [
    ["when the player clicks", (index) => rounds[index]?.clicked],
    ["right after its own", (index) => rounds[index - 1]?.computer],
    ["right after the player's", (index) => rounds[index - 1]?.clicked],
  ];
  for (const [when, causeAt] of causes) {
    const pairs = new Set(rounds.map(({ computer }, index) => `${causeAt(index)}${computer}`));
    for (const cause of new Set(rounds.map(({ clicked }) => clicked))) {
      const never = MOVES.find((move) => !pairs.has(cause + move));
      if (!never) continue;
      return failed(
        "moves follow a pattern",
        `In ${rounds.length} rounds the computer never played ${MOVE_NAMES[never]} ${when} ${MOVE_NAMES[cause]}.`,
        {
          ...details,
          hint: "The computer's move must come from a new random number each round, and from nothing else.",
        },
      );
    }
  }
  return PASSED;
}
