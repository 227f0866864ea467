import { MOVE_NAMES, MOVES, type Move, type Outcome, outcomeOf } from "@autograder/core";
import {
  type Board,
  deadIcons,
  OUTCOMES,
  type Round,
  type Score,
  scoreText,
  unheardIcons,
} from "../board.ts";
import { blocked, type Finding, failed, PASSED } from "./finding.ts";

type Reading = (
  round: Round,
  previous: Board,
  next: Round | undefined,
) => [player: Move | undefined, computer: Move | undefined];

const AS_SHOWN: Reading = ({ left, right }) => [left?.move, right?.move];
const AS_CLICKED: Reading = ({ clicked, right }) => [clicked, right?.move];
const SIDES_SWAPPED: Reading = ({ clicked, left }) => [clicked, left?.move];
const SHOWN_LATE: Reading = ({ clicked }, _, next) => [clicked, next?.right?.move];
const WHEN_CHANGED: Reading = ({ left, right }, previous) => [
  left?.move,
  right?.move === previous.right?.move ? undefined : right?.move,
];

/** When the hands are wrong, that has cost its check: a score that fits the clicks is right. */
export function checkScore(start: Board, rounds: Round[], areHandsRight: boolean): Finding {
  const readings = areHandsRight ? [AS_SHOWN] : [AS_CLICKED, AS_SHOWN, SIDES_SWAPPED, SHOWN_LATE];
  const findings = readings.map((reading) => checkReading(start, rounds, reading));
  return findings.find(({ status }) => status === "passed") ?? (findings[0] as Finding);
}

/** Whether the score is right whenever the computer's hand changes, which proves that it chose. */
export function isRightWhenChosen(start: Board, rounds: Round[]): boolean {
  const moves = new Set(rounds.map(({ right }) => right?.move));
  return moves.size > 1 && checkReading(start, rounds, WHEN_CHANGED).status === "passed";
}

/** The one figure that went up by one, if that is all that changed. */
export function scoreStep({ score: before }: Board, { score: after }: Board): Outcome | undefined {
  if (!before || !after) return undefined;
  return OUTCOMES.find((outcome) => isSame(after, plusOne(before, outcome)));
}

/** The rounds, with the computer's hand that each change of the score implies. */
export function asScored(start: Board, rounds: Round[]): Round[] {
  return rounds.map((round, index) => {
    const step = scoreStep(rounds[index - 1] ?? start, round);
    const move = MOVES.find((each) => outcomeOf(round.clicked, each) === step);
    return { ...round, right: move && round.right && { ...round.right, move } };
  });
}

function checkReading(start: Board, rounds: Round[], reading: Reading): Finding {
  // These have cost `hands`.
  const dead = [...deadIcons(rounds), ...unheardIcons(rounds)];
  // Figures that are blank until they first change have cost `start`.
  const firstShown = start.score ? 0 : rounds.findIndex(({ score }) => score);
  let judged = 0;
  for (const [index, round] of rounds.entries()) {
    if (index < firstShown) continue;
    const previous = rounds[index - 1] ?? start;
    const [player, computer] = reading(round, previous, rounds[index + 1]);
    const before = previous.score;
    if (!round.score && !dead.includes(round.clicked)) {
      return failed("no score", "The page shows no figures for wins, losses and ties.", {
        round: index + 1,
        expected: "Wins, Losses and Ties, each with its figure",
        found: "no score",
        hint: "Look at the bottom row, and at what your code writes there after a round.",
      });
    }
    // A wrong opening score is for `start`.
    const isOpeningWrong = index === 0 && OUTCOMES.some((each) => Number(before?.[each]) !== 0);
    if (
      !player ||
      !computer ||
      !before ||
      !round.score ||
      isOpeningWrong ||
      dead.includes(round.clicked)
    )
      continue;
    judged++;
    const outcome = outcomeOf(player, computer);
    const expected = plusOne(before, outcome);
    if (isSame(round.score, expected)) continue;
    const pair = `${MOVE_NAMES[player]} against ${MOVE_NAMES[computer]}`;
    const step = scoreStep({ ...round, score: before }, round);
    const change = `the score went from "${scoreText(before)}" to "${scoreText(round.score)}"`;
    const seen = step
      ? `it was counted as a ${step}`
      : isSame(before, round.score)
        ? "the score did not change"
        : change;
    return failed(
      step ? "round given to the wrong side" : "score miscounts",
      `In round ${index + 1}, ${pair} is a ${outcome} for the player, but ${seen}.`,
      {
        round: index + 1,
        expected: scoreText(expected),
        found: scoreText(round.score),
        hint: step
          ? "Look at how that pair is judged, and at whether the image shown is the move that was judged."
          : "Each round adds 1 to exactly one figure. Look at where the figures are kept and shown.",
      },
    );
  }
  return judged > 0 ? PASSED : blocked("the page shows no hands to judge a round by");
}

function plusOne(score: Score, outcome: Outcome): Score {
  return { ...score, [outcome]: String(Number(score[outcome]) + 1) };
}

function isSame(a: Score, b: Score): boolean {
  return OUTCOMES.every((outcome) => Number(a[outcome]) === Number(b[outcome]));
}
