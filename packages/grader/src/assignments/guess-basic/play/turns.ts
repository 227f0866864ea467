import { masked } from "../../../judge/console/lines.ts";
import type { Ending } from "../../../run/runnable.ts";
import type { Game } from "./game.ts";
import type { Habits } from "./habits.ts";
import { promptOf, type Reading, readOutput } from "./reading.ts";

const INSTRUCTION = /\ba (\w+ )?number\b.*\d|\b(if|whether|will|I'll)\b/i;

/** Whether a game reports its win, and asks for another, before any guess was made. */
export function isOverAtOnce({ win, question, lines }: Reading): boolean {
  if (win === undefined || question === undefined || question < win) return false;
  return /\d/.test(lines.slice(win).join()) && /again|another/i.test(lines.slice(question).join());
}

/** Whether a number that was meant for a question about the game was taken for a guess. */
export function isReplyToAGuess({ hint, isTorn, win, question, lines }: Reading): boolean {
  if (win !== undefined && question !== undefined) return true;
  return hint !== undefined && !isTorn && !INSTRUCTION.test(lines[hint.line] ?? "");
}

/** Whether a number that was meant for a guess answered a question that we did not know. */
export function isSetupAfterAll(before: string, after: string): boolean {
  const reading = readOutput(after);
  if (isReplyToAGuess(reading) || reading.win !== undefined || reading.question !== undefined)
    return false;
  const asksForAGuess = (prompt: string): boolean => /\bguess\b/i.test(prompt);
  return (
    !asksForAGuess(promptOf(before)) &&
    asksForAGuess(reading.prompt) &&
    !/again|another|next/i.test(after)
  );
}

/** How this reply to a guess ends the game, unless the game goes on. */
export function endingOf(
  reading: Reading,
  value: number,
  { guesses }: Game,
  { guessPrompts, hintLines }: Habits,
  ending: Ending | undefined,
): "won" | "lost" | undefined {
  const { hint, win, loss, question, prompt, lines } = reading;
  const hasEnded = ending?.kind === "exit" && ending.code === 0;
  const asksToGuess =
    !ending && question === undefined && (guessPrompts.has(prompt) || /\bguess\b/i.test(prompt));
  // Words of praise beside a hint are encouragement, if the next guess is asked for.
  if (
    win !== undefined &&
    loss === undefined &&
    !(hint && asksToGuess && !/congrat/i.test(lines[win] ?? ""))
  )
    return "won";
  // In words that we do not know, a win still shows as a count and a new question.
  const isNewQuestion =
    !ending &&
    !hint &&
    !asksToGuess &&
    reading.complaints.length === 0 &&
    /\?/.test(prompt) &&
    !/number|again/i.test(prompt) &&
    lines.some((line) => /\d/.test(line) && masked(line) !== prompt) &&
    guesses.length > 1;
  if (question === undefined && !hasEnded && !isNewQuestion) return undefined;
  const isKnownWrong = guesses.some((guess) => guess.value === value);
  const isHinted =
    hint !== undefined && (hintLines.size === 0 || hintLines.has(masked(lines[hint.line] ?? "")));
  const isSorry = /sorry|wrong|incorrect|invalid|out of range/i.test(
    lines.slice(0, question).join(),
  );
  return loss !== undefined || isKnownWrong || isHinted || isSorry ? "lost" : "won";
}
