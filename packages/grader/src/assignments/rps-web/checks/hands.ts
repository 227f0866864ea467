import { MOVE_NAMES, MOVES } from "@autograder/core";
import { type Board, deadIcons, OUTCOMES, type Round, scoreText } from "../board.ts";
import type { PageFolder } from "../folder.ts";
import { handImage } from "../images.ts";
import { type Finding, failed, noSuchImage, PASSED, SPELLING_HINT } from "./finding.ts";
import { scoreStep } from "./score.ts";

const ZEROS = scoreText({ win: "0", loss: "0", tie: "0" });

export function checkStart(start: Board, rounds: Round[], folder: PageFolder): Finding {
  const expected = `${handImage("left", "P")} and ${handImage("right", "R")}`;
  const { left, right, score } = start;
  const broken = brokenImage(start, folder);
  const isRight = left?.move === "P" && right?.move === "R" && start.handCount === 2;
  if (!isRight || left.side !== "left" || right.side !== "right") {
    return failed(
      "wrong first hands",
      "The page does not open with paper on the left and rock on the right.",
      {
        round: 0,
        expected,
        found: describeHands(start, folder),
        hint: "Look at which images the page has before anything is clicked.",
      },
    );
  }
  // A name that is misspelt in play too is for `hands`.
  if (broken && !rounds.some((round) => brokenImage(round, folder) === broken)) {
    return failed("broken image", `As it opens, ${noSuchImage(broken)}`, {
      round: 0,
      expected,
      found: describeHands(start, folder),
      hint: SPELLING_HINT,
    });
  }
  if (score && OUTCOMES.every((outcome) => Number(score[outcome]) === 0)) return PASSED;
  // A score that never shows is for `score`.
  if (!score && rounds.length > 0 && rounds.every((round) => !round.score)) return PASSED;
  return failed("wrong first score", "The page does not open with 0 wins, 0 losses and 0 ties.", {
    round: 0,
    expected: ZEROS,
    found: score ? scoreText(score) : "no score",
    hint: "The three figures must show before the first click too.",
  });
}

export function checkHands(start: Board, rounds: Round[], folder: PageFolder): Finding {
  for (const [index, round] of rounds.entries()) {
    const finding = checkRound(round, start, folder);
    if (finding) return { ...finding, round: index + 1 };
  }
  const [dead] = deadIcons(rounds);
  if (dead) {
    const round = rounds.findIndex(({ clicked }) => clicked === dead) + 1;
    return failed(
      "a click plays no round",
      `A click on ${MOVE_NAMES[dead]} never changes the computer's hand or the score.`,
      {
        round,
        expected: "a new round",
        found: describeHands(rounds[round - 1] as Round, folder),
        hint: "Follow that click from its onclick to the line where the computer chooses.",
      },
    );
  }
  const unseen = unshownMove(start, rounds);
  if (unseen === undefined) return PASSED;
  return failed(
    "computer's hand stands still",
    "The score changes as if the computer made other moves, but its hand stays the same.",
    {
      round: unseen + 1,
      expected: "the computer's move on the right",
      found: describeHands(rounds[unseen] as Round, folder),
      hint: "Look at where the right image is changed after the computer has chosen.",
    },
  );
}

/** The first round that shows the computer's hand to be stuck while its moves vary. */
export function unshownMove(start: Board, rounds: Round[]): number | undefined {
  if (new Set(rounds.map(({ right }) => right?.move)).size > 1) return undefined;
  const steps = rounds.map((round, index) => scoreStep(rounds[index - 1] ?? start, round));
  const firstFor = new Map(
    MOVES.map((move) => [move, steps[rounds.findIndex(({ clicked }) => clicked === move)]]),
  );
  const index = rounds.findIndex(
    ({ clicked }, at) => steps[at] && steps[at] !== firstFor.get(clicked),
  );
  return index < 0 ? undefined : index;
}

function checkRound(round: Round, start: Board, folder: PageFolder): Finding | undefined {
  const { clicked, left, right, handCount } = round;
  const after = `After a click on ${MOVE_NAMES[clicked]}`;
  const expected = `${handImage("left", clicked)} and one of the three right hands`;
  const fail = (mistake: string, message: string, hint: string): Finding =>
    failed(mistake, message, { expected, found: describeHands(round, folder), hint });
  const broken = brokenImage(round, folder);
  if (broken) {
    return fail("broken image", `${after}, ${noSuchImage(broken)}`, SPELLING_HINT);
  }
  if (handCount === 0 && Object.keys(round.icons).length === 0 && start.handCount > 0) {
    return fail(
      "game disappears",
      `${after}, the hands and the icons are gone from the page.`,
      "Change only the elements that differ. Once a page has loaded, document.write replaces all of it.",
    );
  }
  if (!left || !right || handCount !== 2) {
    return fail(
      "not two hands",
      `${after}, the page shows ${handCount} of the hand images instead of 2.`,
      "Look at which images your code puts in the two large boxes.",
    );
  }
  // Hands that were crossed from the start are for `layout`.
  if (round.isCrossed && !start.isCrossed) {
    return fail(
      "hands change places",
      `${after}, the player's hand is on the right.`,
      "Look at which element gets the player's image, and which the computer's.",
    );
  }
  if (left.move !== clicked) {
    return fail(
      "wrong hand for the player",
      `${after}, the left hand shows ${MOVE_NAMES[left.move]}.`,
      "Follow that click from its onclick to the line that changes the left image.",
    );
  }
  if (left.side === "left" && right.side === "right") return undefined;
  return fail(
    "hand of the other side",
    `${after}, both hands are ${left.side} hands.`,
    "The player has the three left images, and the computer the three right ones.",
  );
}

function brokenImage({ left, right }: Board, folder: PageFolder): string | undefined {
  return [left, right].find((hand) => hand && !folder.shows(hand.url))?.file;
}

function describeHands({ left, right, handCount }: Board, folder: PageFolder): string {
  if (handCount > 2) return `${handCount} hands`;
  return [left, right]
    .map((hand) =>
      hand ? `${hand.file}${folder.shows(hand.url) ? "" : " (does not load)"}` : "no hand",
    )
    .join(" and ");
}
