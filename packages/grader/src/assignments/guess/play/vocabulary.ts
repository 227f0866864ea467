import type { Figure } from "@autograder/core";

export const WIN =
  /got it|\bright\b|\bcorrect|congrat|you (win|won)|guessed (it|the|my|in)|well done|first (try|guess)|took (you )?\d/i;
export const NOT_A_WIN =
  /\b(not|isn.t|didn.t)\b|incorrect|wrong|\b(guess|enter|find|type) the (right|correct)|best game|fewest/i;
export const LOSS = /sorry|out of (guesses|tries|attempts)|you los[et]|game over|too many/i;
export const PRELUDE = /\bname\b|ready|(want|like) to play|to (start|begin)/i;
export const AGAIN =
  /(?<!(try|guess) )again|another (game|round|go|one)|\by(es)? ?(\/|or) ?no?\b|continue|keep playing|replay|new game|one more/i;
export const ASKS_FOR_A_NUMBER = /guess|number/i;
export const BANNER = /-?\d+\s*(?:and|to|through|&|-|\.\.+)\s*(\d[\d,]*)|thinking of/i;
export const COUNT =
  /(-?\d+|\bone\b|\bfirst\b)\s*((?:guess|tr[yi]|attempt|turn)[a-z]*(?:\(e?s\))?)/i;
export const LABELLED_COUNT = /(?:guesses|tries|attempts)(?: \w+)? *[:=] *(-?\d+)/i;

export const NUMBER = "-?\\d+(?:[.,]\\d+)*(?:[eE][+-]?\\d+)?|NaN|-?Infinity";

/** In the order in which they are tried: "guesses per game" also speaks of guesses and of games. */
export const FIGURE_LABELS: readonly [Figure, RegExp][] = [
  ["average", /guess\w*\s*(\/|per\b|\\)\s*game|average|\bavg|\bmean\b/i],
  ["best", /best|fewest|lowest|least|minimum|\bmin\b|shortest|quickest|fastest/i],
  ["guesses", /guess|tries|attempts/i],
  ["games", /game|played|rounds/i],
];
