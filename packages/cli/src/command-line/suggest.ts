import { closest, distance } from "fastest-levenshtein";

/** ` Did you mean "x"?` when a known word is near enough to be a slip, else nothing. */
export function didYouMean(typed: string, known: readonly string[]): string {
  if (known.length === 0) return "";
  const word = typed.toLowerCase();
  const words = known.map((each) => each.toLowerCase());
  const nearest = closest(word, words);
  const isNear = distance(word, nearest) <= Math.max(2, word.length / 3);
  return isNear ? ` Did you mean "${known[words.indexOf(nearest)]}"?` : "";
}
