import { MOVES, type Move, type Outcome, outcomeOf } from "@autograder/core";
import { type Board, deadIcons, OUTCOMES, type Round, type Score, scoreText } from "../board.ts";
import { MOVE_NAMES } from "../images.ts";
import { blocked, type Finding, failed, PASSED } from "./finding.ts";

type Reading = (round: Round) => [player: Move | undefined, computer: Move | undefined];

const AS_SHOWN: Reading = ({ left, right }) => [left?.move, right?.move];
const AS_CLICKED: Reading = ({ clicked, right }) => [clicked, right?.move];
const SIDES_SWAPPED: Reading = ({ clicked, left }) => [clicked, left?.move];

/** When the hands are wrong, that has cost its check: a score that fits the clicks is right. */
export function checkScore(start: Board, rounds: Round[], areHandsRight: boolean): Finding {
  const readings = areHandsRight ? [AS_SHOWN] : [AS_CLICKED, AS_SHOWN, SIDES_SWAPPED];
  const findings = readings.map((reading) => checkReading(start, rounds, reading));
  return findings.find(({ status }) => status === "passed") ?? (findings[0] as Finding);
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
  const dead = deadIcons(rounds);
  let judged = 0;
  for (const [index, round] of rounds.entries()) {
    const [player, computer] = reading(round);
    const before = (rounds[index - 1] ?? start).score;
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
