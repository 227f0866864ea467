import type { Direction } from "@autograder/core";
import { masked, splitLines } from "../../../judge/console/lines.ts";
import { directionIn } from "../../guessing/direction.ts";

const WIN =
  /congrat|\bgot (it|me|the|my)\b|\byou('ve| have)? (just |finally )?(win|won|found|did it|nailed|guessed (it|the|my|right|in))|\bcorrect(ly)?\b(?! (number|answer|guess|value) is (high|low|larg|small|big|great|less|more))|(that'?s|that is|you are|you're|is) right\b|that'?s it\b|^\W*right\b|well done|bingo|bravo|winner|spot on|(good|great|nice) (job|work)|\b(it|that) took\b|hooray|\b(yay|woo+ ?hoo)/i;
const NOT_A_WIN =
  /\bnot\b|n't\b|incorrect|sorry|nope|(guess|find|enter|get) (the |it |my )?(correct|right)|\b(if|until|when|once) you|try again\W*$|^\W*wrong/i;
const LOSS =
  /\b(out of|no more|all (of )?(your|the)|max\w*( number of)?|too many)( \d+)? (guesses|tries|attempts|chances|turns|lives)|\byou('ve| have)? (lose|lost|failed)|better luck/i;
const REFUSAL =
  /\b(range|bounds|limits?)\b|outside|invalid|\bvalid\b|between|\bfrom -?\d+ to|\d ?(-|to) ?\d|must|can(no|')t|not allowed|only|error|already|negative|positive/i;
const BOTH_WAYS =
  /(high|big|larg|great)\w*,? or (too )?(low|small|less)|(low|small|less)\w*,? or (too )?(high|big|larg|great)/i;
const YES_OR_NO =
  /\by(es)?['"\])]? ?(\/|or|,|\|) ?['"[(]?no?\b|\btrue ?(\/|or) ?false\b|[[(](?:[a-z]\/[a-z]|0\/1|1\/[02])[\])]/i;
const PLAY_AGAIN =
  /play(ing)?\b.{0,30}\bagain|another (game|round)|replay|new game|keep playing|one more (game|round)|rematch|start over|\brestart/i;
const OFFER =
  /\b(would you|do you|want to|wish to|wanna|care to)\b.*\b(again|continue|more|another|quit|exit|stop|play)|\b(again|continue)\?/i;
const RANGE =
  /(?<![\d.])(-?\d+)\s*(?:\(\w+\) )?(?:and|to|through|&|-|–|~|\.\.+)\s*(-?\d{1,3}(?:,\d{3})+|-?\d+)/gi;

export interface Range {
  low: number;
  high: number;
}

/** What a reply to a guess means, whatever its wording. Each number is an index into `lines`. */
export interface Reading {
  lines: string[];
  /** The last line that is not blank, with its numbers masked. */
  prompt: string;
  hint?: { line: number; direction: Direction } | undefined;
  /** Whether it has hints that point both ways. */
  isTorn: boolean;
  win?: number | undefined;
  loss?: number | undefined;
  /** Lines that may say that the guess was refused, masked. */
  complaints: string[];
  /** Where it starts to ask whether to play again. */
  question?: number | undefined;
}

/** `routine` holds masked lines that are said whatever the guess, and so mean nothing. */
export function readOutput(output: string, routine: ReadonlySet<string> = new Set()): Reading {
  const lines = splitLines(output);
  const said = lines
    .map((text, line) => ({ text: text.replaceAll("’", "'"), line }))
    .filter(({ text, line }) => text.trim() !== "" && !routine.has(masked(lines[line] ?? "")));
  const find = (test: (text: string) => boolean): number | undefined =>
    said.find(({ text }) => test(text))?.line;
  const loss = find((text) => LOSS.test(text) && !/\bif\b|\d out of/i.test(text));
  const isWin = (text: string): boolean =>
    text.split(/(?<=[.!?])\s/).some((sentence) => WIN.test(sentence) && !NOT_A_WIN.test(sentence));
  const hints = said.flatMap(({ text, line }) => {
    const direction = BOTH_WAYS.test(text) ? undefined : directionIn(text);
    return direction ? { line, direction } : [];
  });
  const [hint] = hints;
  // "Good job, but too high" is no win, while "You won in less than 4 tries" is no hint.
  const isHint = (text: string): boolean =>
    directionIn(text) !== undefined && !/congrat|\bw[oi]n\b|tries|guesses|attempts/i.test(text);
  const win = find((text) => isWin(text) && !isHint(text));
  const asks = (text: string): boolean =>
    YES_OR_NO.test(text) ||
    PLAY_AGAIN.test(text) ||
    (!hint && OFFER.test(text)) ||
    ((!hint || win !== undefined) && /another go/i.test(text));
  return {
    lines,
    prompt: promptOf(output),
    hint,
    isTorn: hints.some(({ direction }) => direction !== hint?.direction),
    win,
    // After a win, "better luck next time" is about the prize.
    loss:
      win !== undefined && (win < (loss ?? 0) || /congrat/i.test(lines[win] ?? ""))
        ? undefined
        : loss,
    complaints: said.filter(({ text }) => REFUSAL.test(text)).map(({ text }) => masked(text)),
    question: said.slice(-5).find(({ text }) => asks(text))?.line,
  };
}

export function promptOf(output: string): string {
  return masked(splitLines(output).findLast((line) => line.trim() !== "") ?? "");
}

export function asksYesOrNo(text: string): boolean {
  return YES_OR_NO.test(text);
}

/** The last range that a text names, such as "between 1 and 100". */
export function rangeIn(text: string): Range | undefined {
  const ranges = [...splitLines(text).join("\n").matchAll(RANGE)].map(
    ([, low = "", high = ""]) => ({
      low: Number(low),
      high: Number(high.replaceAll(",", "")),
    }),
  );
  return ranges.findLast(({ low, high }) => low < high && Math.max(-low, high) < 2 ** 30);
}

export function lastLines(output: string, count: number): string {
  return splitLines(output)
    .filter((line) => line.trim() !== "")
    .slice(-count)
    .join("\n");
}
