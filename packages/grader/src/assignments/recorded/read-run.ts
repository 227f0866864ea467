import type { Bench } from "../../judge/console/bench.ts";
import { waitsForMore } from "../../judge/console/ending.ts";
import type { Finding, Run } from "../../judge/console/finding.ts";
import {
  endsTooSoon,
  type PlacedPair,
  pairRun,
  resultFinding,
  wordingFinding,
} from "../../judge/replay/differences.ts";
import { isBlank } from "../../judge/replay/line-text.ts";
import type { Log } from "../../logs/log.ts";
import { type Phrasebook, turnsOf } from "./phrasebook.ts";

const DRAW_HINT =
  "If this line depends on random numbers, check their range, and that they come from one generator, in the order that the handout describes, with none left unused.";

export interface Reader {
  bench: Bench;
  phrasebook: Phrasebook;
  /** The check that judges a line. */
  checkOf(text: string): string;
}

/** What one run shows, beside its log. */
export interface Reading {
  wording?: Finding | undefined;
  /** The first wrong result, or else the wrong ending. What comes after may follow from it. */
  fault?: Finding | undefined;
  /** Whether the fault is a breakdown that came after output which the log does not have. */
  brokeAstray: boolean;
  /** The checks that have lines in this log, all of which were right. */
  shown: string[];
  /** Whether the program printed most of the log's lines in some form. */
  isFollowed: boolean;
}

export function readRun(log: Log, run: Run, { bench, phrasebook, checkOf }: Reader): Reading {
  const due = turnsOf(log);
  const crash = bench.endingOf(run);
  const lastTurn = run.turns.length - 1;
  const pairs = pairRun(due, run, bench.whitespace);
  const isWording = (pair: PlacedPair): boolean =>
    phrasebook.isWording(pair) && !differsInSlot(pair, checkOf);
  // Where a program breaks down, its missing and surplus lines are no mistakes of their own.
  const differing = pairs.filter(({ isSame, turn }) => !isSame && !(crash && turn === lastTurn));
  const isOverdue = !crash && run.ending.kind === "left" && lastTurn === due.length - 1;
  const wrong = differing.find(
    (pair) => !isWording(pair) && !(isOverdue && isLastWord(pair, run, phrasebook)),
  );
  const slip = differing.find(
    (pair) =>
      isWording(pair) &&
      !(pair.isOffCourse && (!pair.wanted || pair.actual === undefined)) &&
      (!wrong ||
        (pair.wanted && pair.actual !== undefined && !pair.isOffCourse) ||
        pair.turn < wrong.turn),
  );
  const hint = phrasebook.isRandom ? DRAW_HINT : undefined;
  const isEarly = run.ending.kind === "exit" && lastTurn < due.length - 1;
  const fault = wrong
    ? resultFinding(checkOf(wrong.wanted?.text ?? wrong.actual ?? ""), wrong, run, hint)
    : (crash ??
      (isOverdue ? waitsForMore(run) : isEarly ? endsTooSoon("results", run) : undefined));

  const right = new Set(
    pairs.filter((pair) => pair.isSame || isWording(pair)).map(({ wanted }) => wanted),
  );
  const judged = due
    .flat()
    .filter(
      (line) =>
        !line.repeat && (!phrasebook.isDecoration(line) || checkOf(line.text) !== "results"),
    );
  const spoilt = new Set(
    judged.filter((line) => !right.has(line)).map(({ text }) => checkOf(text)),
  );
  const written = due.flat().filter(({ text, repeat }) => !repeat && !isBlank(text));
  const paired = pairs.filter(
    ({ wanted, actual, isSpacing }) => wanted && (isSpacing || !isBlank(actual ?? "")),
  );
  const isFollowed = paired.length * 2 > written.length || written.length === 0;
  const checks = new Set([
    ...judged.map(({ text }) => checkOf(text)),
    ...(isFollowed ? ["results"] : []),
  ]);
  return {
    wording: slip && wordingFinding("format", slip, run),
    fault,
    brokeAstray:
      fault === crash && pairs.some((pair) => pair.actual && !pair.isSame && !isWording(pair)),
    shown: [...checks].filter((check) => !spoilt.has(check)),
    isFollowed,
  };
}

/** A line that a check claims, with the fixed words right, differs in what was computed. */
function differsInSlot(
  { wanted, actual, isSpacing }: PlacedPair,
  checkOf: Reader["checkOf"],
): boolean {
  if (!wanted || isSpacing || checkOf(wanted.text) === "results") return false;
  const words = (text: string): string => text.replace(/[\d\s.]/g, "");
  return (
    actual === undefined ||
    (checkOf(actual) === checkOf(wanted.text) && words(actual) !== words(wanted.text))
  );
}

/** A prompt of its own after the end, such as "Press Enter", is a matter for `exit`. */
function isLastWord(
  { wanted, turn, actual = "" }: PlacedPair,
  run: Run,
  phrasebook: Phrasebook,
): boolean {
  return !wanted && turn === run.turns.length - 1 && !phrasebook.knows(actual);
}
