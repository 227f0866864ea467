import { type Direction, directionTo } from "@autograder/core";
import type { Guess } from "../play/game.ts";
import type { Habits } from "../play/habits.ts";

export const VERDICT: Record<Direction, string> = { lower: "too high", higher: "too low" };

/** What a prompt or a plain "wrong" is made of, none of which points a way. */
const PROMPT_WORDS =
  /\b(guess|try|attempt|go|again|another|next|new|enter|type|pick|choose|make|take|have|give|number|between|from|and|to|please|what|is|was|it|that|s|your?|a|the|one|more|time|wrong|incorrect|not?|nope|sorry|right|correct)\b/gi;

export type Fault = [mistake: string, message: string, hint: string, guess?: Guess];

/** Judges the reply to a guess that did not win. `isNew` is false for one that was typed before. */
export function judgeWrongGuess(
  guess: Guess,
  secret: number,
  isNew: boolean,
  habits: Habits,
): Fault | undefined {
  const { value, reading } = guess;
  if (value === secret)
    return [
      "right guess is not taken",
      `The guess ${secret} won in the end, but not when it was first typed.`,
      "Compare every guess with the secret, the first one too, and draw the secret once for each game.",
      guess,
    ];
  const truth = directionTo(secret, value);
  const { low = secret, high = secret } = habits.seen ?? {};
  const isInRange = value >= low && value <= high;
  // "It must be greater than 0" may be about the range.
  if (reading.complaints.length > 0 && !isInRange) return undefined;
  const fact = `The secret was ${secret}, so ${value} is ${VERDICT[truth]}`;
  if (
    reading.hint &&
    (reading.hint.direction !== truth || (reading.isTorn && saysBoth(reading.lines)))
  ) {
    const line = reading.isTorn ? "both" : `"${reading.lines[reading.hint.line]?.trim()}"`;
    return [
      "false hint",
      `${fact}, but the program says ${line}.`,
      "Check which of the two numbers stands on which side of your < and >.",
      guess,
    ];
  }
  const isExcused = !isInRange || (!isNew && reading.complaints.length > 0);
  if (
    isExcused ||
    (habits.directionOf(reading) !== undefined && (reading.hint || saysMore(guess, habits)))
  )
    return undefined;
  return [
    "no hint",
    `${fact}, but the program does not say so.`,
    "Every wrong guess gets a hint, the first one too.",
    guess,
  ];
}

function saysBoth(lines: string[]): boolean {
  return [/too (high|big|large)/i, /too (low|small)/i].every((words) => words.test(lines.join()));
}

/** Whether a reply in words that we do not know is more than the next prompt. */
function saysMore({ reading }: Guess, { hintedReplies, firstPrompts }: Habits): boolean {
  const { lines, prompt } = reading;
  if (hintedReplies.size === 0 || lines.filter((line) => line.trim() !== "").length > 1)
    return true;
  // A hint may share the prompt's line, or stand alone in a program that has no prompt.
  return (
    /\p{L}/u.test(prompt.replace(PROMPT_WORDS, "")) &&
    ![...hintedReplies, ...firstPrompts].some((known) => known.includes(prompt))
  );
}
