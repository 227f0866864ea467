import { masked } from "../../../judge/console/lines.ts";
import type { Ending } from "../../../run/runnable.ts";
import type { Game } from "./game.ts";
import type { Habits } from "./habits.ts";
import type { Reading } from "./reading.ts";
import { isClean } from "./turns.ts";

const COUNT_OF_ONE =
  /\b(1|one|first) (guess|tr[yi]|attempt|turn|time|go|shot|step|move)|\b(in|after|took) 1\b|(guess\w*|tries|attempts?|turns)\b[a-z ()]*[:=#-]? *1\b/i;
const STILL_GOING = /so far|left|remain|\bnot?\b|nope/i;
const REGRET = /sorry|wrong|incorrect|invalid|out of range/i;
/** A win may tell how many of the guesses were wrong, or be too slow for the prize. */
const PART_OF_A_WIN =
  /(wrong|incorrect)(ly)?:? (guesses|tries|attempts|\d+ time)|sorry[^.!]*prize/gi;

/** How this reply to a guess ends the game, unless the game goes on. */
export function endingOf(
  reading: Reading,
  value: number,
  game: Game,
  habits: Habits,
  ending: Ending | undefined,
): "won" | "lost" | undefined {
  const { hint, win, loss, question, prompt, lines } = reading;
  const { guessPrompts, hintLines } = habits;
  const asksToGuess =
    !ending && question === undefined && (guessPrompts.has(prompt) || /\bguess\b/i.test(prompt));
  // Words of praise beside a hint are encouragement, if the next guess is asked for.
  if (
    win !== undefined &&
    loss === undefined &&
    !(hint && asksToGuess && !/congrat/i.test(lines[win] ?? ""))
  )
    return "won";
  const isOver = ending ? isClean(ending) : movesOn(reading, game, habits);
  if (question === undefined && !isOver) return undefined;
  const isKnownWrong = game.guesses.some((guess) => guess.value === value);
  const isHinted =
    hint !== undefined &&
    (hintLines.size === 0
      ? isLikeEarlierHints(reading, game)
      : hintLines.has(masked(lines[hint.line] ?? "")));
  const told = lines.slice(0, question);
  const isSorry = regrets(told) && !givesOnlyTheCount(told, value, game);
  return loss !== undefined || isKnownWrong || isHinted || isSorry ? "lost" : "won";
}

/** In words that we do not know, the end of a game shows as no hint, a count and a new question. */
function movesOn(
  { hint, prompt, lines, complaints }: Reading,
  { guesses }: Game,
  { guessPrompts, hintLines, lastPrompts }: Habits,
): boolean {
  if (hint || guessPrompts.has(prompt)) return false;
  if (lastPrompts.has(prompt)) return true;
  // The last sentence is the question, whose numbers are keys to press.
  const told = lines
    .join("\n")
    .trim()
    .replace(/(?<=^|[.!]\s|\n)[^.!\n]*[.!]*$/, "");
  if (!/\d/.test(told) || regrets(lines)) return false;
  // A program that gives hints in words that we know would have given one now.
  if (hintLines.size > 0 || guesses.some(({ reading }) => reading.hint))
    return complaints.length === 0 || new RegExp(`\\b${guesses.length + 1} [a-z]`).test(told);
  if (guesses.length === 0) return COUNT_OF_ONE.test(told) && !STILL_GOING.test(told);
  return (
    guesses.length > 1 &&
    complaints.length === 0 &&
    prompt.includes("?") &&
    !/\bguess\b|number|again/i.test(prompt)
  );
}

/** Tells a last hint from a word such as "lower" in a win, before any game has shown the hints. */
function isLikeEarlierHints(reading: Reading, { guesses }: Game): boolean {
  const openingOf = ({ hint, lines }: Reading): string =>
    masked(lines[hint?.line ?? 0] ?? "").split(/[.,!]/)[0] ?? "";
  const earlier = guesses.flatMap((guess) => (guess.reading.hint ? guess.reading : []));
  return (
    !earlier.some(({ hint }) => hint?.direction === reading.hint?.direction) ||
    earlier.some((each) => openingOf(each) === openingOf(reading)) ||
    /\btoo (high|low|big|small|large)/i.test(reading.lines.join())
  );
}

/** A loss tells the secret, or no number at all. A limit that this hides shows in the slow game. */
function givesOnlyTheCount(lines: readonly string[], value: number, { guesses }: Game): boolean {
  const numbers = lines.join().match(/\d+/g)?.map(Number) ?? [];
  const count = guesses.length + 1;
  return numbers.includes(count) && numbers.every((each) => each === count || each === value);
}

function regrets(lines: readonly string[]): boolean {
  return REGRET.test(lines.join().replace(PART_OF_A_WIN, ""));
}
