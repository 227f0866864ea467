import { closest, distance } from "fastest-levenshtein";

/** ` Did you mean "x"?` when a known word is near enough to be a slip, else nothing. */
export function didYouMean(typed: string, known: readonly string[]): string {
  if (known.length === 0) return "";
  const word = typed.toLowerCase();
  const nearest = closest(word, [...known]);
  const isNear = distance(word, nearest.toLowerCase()) <= Math.max(2, word.length / 3);
  return isNear ? ` Did you mean "${nearest}"?` : "";
}
