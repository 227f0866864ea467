import { asksYesOrNo } from "./reading.ts";

export type Reply = "yes" | "no";

const PLAIN_WORDS: Record<Reply, string[]> = {
  yes: ["y", "yes", "Y", "Yes", "YES", "1", "true"],
  no: ["n", "no", "N", "No", "NO", "0", "false"],
};
const MEANINGS: Record<Reply, RegExp> = {
  yes: /^(y\b|yes|play|continue|keep|again|replay|restart|start|new|another|try|go again|guess again|easy|beginner)/i,
  no: /^(no?\b|quit|exit|stop|end|leave|finish|terminate|close)/i,
};
/** "1 to play", "'q' for quit", "2) Exit", "0 = no". */
const KEY_THEN_MEANING =
  /(?<![\w'"-])['"[(<]?(-?\d+|[a-z]+)(?:['"\])>]? +(?:to|for|if you (?:want|wish|would like) to) +|['"\])>]? *[=:.-] *|['"\])>] *)(?=([a-z ]+))/gi;
/** "Yes (1)", "no = 0", "To play again, press 1". */
const MEANING_THEN_KEY =
  /\b(yes|no|play again|continue|quit|exit|stop)(?: *[([=:-] *|,? (?:press|enter|type) +)['"]?(-?\d+|[a-z]\b|(?<=['"])[a-z]+)/gi;
/** A key that is a whole word with no quotes, as in "type quit to leave". */
const BARE_WORD = /\b(?:type|enter|or) +([a-z]+) +(?:to|for)\b/gi;
const PAIR = /\b(\d|true|[a-z]{1,4})['"]? ?(?:\/|\bor\b) ?['"]?(\d|false|[a-z]{1,4})\b/i;
const ASKS_TO_STOP =
  /\b(want|like|wish|ready) to (quit|exit|stop|end|leave)|^\W*(quit|exit|stop)\?|are you (done|finished)|is that all|had enough/im;
export const PAUSE = /(press|hit) +\W?(enter|return|any key)/i;

/** The words to try for an answer, the likeliest first. */
export function wordsFor(reply: Reply, question: string): string[] {
  const isInverted = ASKS_TO_STOP.test(question) && !/again|continue|another/i.test(question);
  const side = isInverted ? (reply === "yes" ? "no" : "yes") : reply;
  const paired = PAIR.exec(question)?.slice(1) ?? [];
  // In "0/1", as in "1/0", the 0 means no.
  if (/^(0|no?)$/i.test(paired[0] ?? "")) paired.reverse();
  const offered = [
    ...keysFor(reply, question, isInverted),
    ...paired.slice(side === "yes" ? 0 : 1).slice(0, 1),
  ];
  const plain = PLAIN_WORDS[side];
  // A program that reads a number would crash on a "y"; any other gets the bare letter first.
  const isOther = (word: string): boolean => !/^(y|yes|n|no)$/i.test(word);
  const takesNumbers = keysFor("yes", question, isInverted).some((word) => /\d/.test(word));
  const anyNumber = reply === "no" && takesNumbers ? ["0", "2"] : [];
  const enter = reply === "yes" && PAUSE.test(question) && !asksYesOrNo(question) ? [""] : [];
  const first =
    asksYesOrNo(question) && !takesNumbers && /\by(es)?\b/i.test(question)
      ? []
      : offered.filter(isOther);
  const spelt = [...question.matchAll(BARE_WORD)].flatMap(([, word = ""]) =>
    MEANINGS[reply].test(word) ? word : [],
  );
  return [...new Set([...first, ...enter, ...anyNumber, ...plain, ...offered, ...spelt])];
}

/** The keys that a question itself names for an answer. */
export function keysFor(reply: Reply, question: string, isInverted = false): string[] {
  const means = (meaning: string): boolean => {
    const isFlipped = isInverted && /^(yes|no)\b/i.test(meaning);
    return MEANINGS[isFlipped ? (reply === "yes" ? "no" : "yes") : reply].test(meaning);
  };
  const isKey = (whole: string, key: string): boolean =>
    /^(-?\d+|[a-z]|yes|no|true|false)$/i.test(key) || /^['"]/.test(whole);
  const after = [...question.matchAll(MEANING_THEN_KEY)].flatMap(([, meaning = "", key = ""]) =>
    means(meaning) ? key : [],
  );
  const before = [...question.matchAll(KEY_THEN_MEANING)].flatMap(
    ([whole, key = "", meaning = ""]) => {
      // In "(P)lay", the key is also the meaning's first letter.
      const isInitial = /^[[(][a-z][\])]$/i.test(whole) && means(key + meaning);
      return isKey(whole, key) && (means(meaning) || isInitial) ? key : [];
    },
  );
  // "Yes (1) No (0)" also reads as "(1) No": the order that the question starts with decides.
  const startOf = (pattern: RegExp): number =>
    [...question.matchAll(pattern)].find((match) => /\d/.test(match[0]))?.index ?? Infinity;
  return startOf(MEANING_THEN_KEY) < startOf(KEY_THEN_MEANING)
    ? [...after, ...before]
    : [...before, ...after];
}
