import type { Whitespace } from "../../engine/options.ts";
import { squeeze, trimEnd } from "../console/compare.ts";
import { fitsParts, type WantedLine } from "./expected-lines.ts";
import { isBlank, lettersIn, numbersIn } from "./line-text.ts";

/** Lines that are aligned past the first difference. Free lines need more, as they are no mistake. */
const WINDOW = { fixed: 200, free: 3000 };
const COST = { sameWords: 2, sameNumbers: 3, changed: 5, unpaired: 3 };

/** A line that was due, a line that was printed, or one of each. */
export interface Pair<Wanted extends WantedLine = WantedLine> {
  wanted?: Wanted | undefined;
  actual?: string | undefined;
  /** An index into the lines of the output; for a missing line, the one that it belongs before. */
  line: number;
  isSame: boolean;
}

interface Printed {
  text: string;
  line: number;
  isPrompt: boolean;
}

/** Pairs each line of one turn's output with the line that it stands for. */
export function align<Wanted extends WantedLine>(
  lines: readonly Wanted[],
  output: string,
  whitespace: Whitespace,
): Pair<Wanted>[] {
  const waits = lines.at(-1)?.isPrompt === true;
  const texts = output.split("\n");
  const all = texts.map((text, line) => ({
    text,
    line,
    isPrompt: waits && line === texts.length - 1,
  }));
  const [wanted, found] = [counted(lines, waits, whitespace), counted(all, waits, whitespace, 1)];
  const same = (want: WantedLine, have: Printed): boolean => isSame(want, have, whitespace);
  const pairs: Pair<Wanted>[] = [];
  for (const [at, want] of wanted.entries()) {
    const have = found[at];
    if (!have || want.repeat || !same(want, have)) break;
    pairs.push({ wanted: want, actual: have.text, line: have.line, isSame: true });
  }
  const start = pairs.length;
  const hasFree = wanted.slice(start).some(({ repeat }) => repeat);
  const end = start + WINDOW[hasFree ? "free" : "fixed"];
  const rest = cheapestPairs(wanted.slice(start, end), found.slice(start, end), same, texts.length);
  return [...pairs, ...rest];
}

/** The last newline never matters, nor do blank lines at the very end, which editors add and trim. */
function counted<Line extends { text: string }>(
  lines: readonly Line[],
  waits: boolean,
  whitespace: Whitespace,
  lastNewlines = 0,
): readonly Line[] {
  if (whitespace === "loose") return lines.filter(({ text }) => !isBlank(text));
  if (waits) return lines;
  if (whitespace === "strict")
    return lastNewlines > 0 && lines.at(-1)?.text === "" ? lines.slice(0, -1) : lines;
  return lines.slice(0, lines.findLastIndex(({ text }) => !isBlank(text)) + 1);
}

function isSame({ parts, isPrompt, repeat }: WantedLine, have: Printed, rule: Whitespace): boolean {
  if (rule === "loose")
    return repeat === "any" || fitsParts(parts.map(squeeze), squeeze(have.text));
  if (isPrompt !== have.isPrompt) return false;
  if (repeat === "any" || fitsParts(parts, have.text)) return true;
  if (isPrompt || rule === "strict") return false;
  return fitsParts(parts.with(-1, trimEnd(parts.at(-1) ?? "")), trimEnd(have.text));
}

/** The edit distance between two lists of lines, and the way to it. */
function cheapestPairs<Wanted extends WantedLine>(
  wanted: readonly Wanted[],
  found: readonly Printed[],
  same: (want: WantedLine, have: Printed) => boolean,
  lineCount: number,
): Pair<Wanted>[] {
  const traitsOf = ({ text }: { text: string }): [string, string, boolean] => [
    lettersIn(text),
    numbersIn(text).join(),
    isBlank(text),
  ];
  const [wantedTraits, foundTraits] = [wanted.map(traitsOf), found.map(traitsOf)];
  const pairCost = (w: number, f: number): number => {
    const [want, have, ours, theirs] = [wanted[w], found[f], wantedTraits[w], foundTraits[f]];
    if (!want || !have || !ours || !theirs) return Number.POSITIVE_INFINITY;
    if (same(want, have)) return 0;
    if (want.repeat || ours[2] !== theirs[2]) return Number.POSITIVE_INFINITY;
    if (ours[0] === theirs[0]) return COST.sameWords;
    return ours[1] !== "" && ours[1] === theirs[1] ? COST.sameNumbers : COST.changed;
  };
  const width = found.length + 1;
  const costs = new Float32Array((wanted.length + 1) * width);
  const costFrom = (w: number, f: number): number =>
    w > wanted.length || f > found.length ? Number.POSITIVE_INFINITY : (costs[w * width + f] ?? 0);
  const nextAfterPair = (w: number): number => (wanted[w]?.repeat === "any" ? w : w + 1);
  const paired = (w: number, f: number): number =>
    pairCost(w, f) + costFrom(nextAfterPair(w), f + 1);
  const missing = (w: number, f: number): number =>
    (wanted[w]?.repeat ? 0 : COST.unpaired) + costFrom(w + 1, f);
  for (let w = wanted.length; w >= 0; w--) {
    for (let f = found.length - Number(w === wanted.length); f >= 0; f--)
      costs[w * width + f] = Math.min(
        paired(w, f),
        missing(w, f),
        COST.unpaired + costFrom(w, f + 1),
      );
  }
  const pairs: Pair<Wanted>[] = [];
  for (let [w, f] = [0, 0]; w < wanted.length || f < found.length; ) {
    const [want, have, line] = [wanted[w], found[f], found[f]?.line ?? lineCount];
    if (costFrom(w, f) === paired(w, f)) {
      pairs.push({ wanted: want, actual: have?.text, line, isSame: pairCost(w, f) === 0 });
      [w, f] = [nextAfterPair(w), f + 1];
    } else if (costFrom(w, f) === missing(w, f)) {
      if (!want?.repeat) pairs.push({ wanted: want, line, isSame: false });
      w++;
    } else {
      pairs.push({ actual: have?.text, line, isSame: false });
      f++;
    }
  }
  return pairs;
}
