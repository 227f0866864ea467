import type { Conversation } from "../../../run/conversation.ts";
import type { Ending } from "../../../run/runnable.ts";
import type { Answer, Game } from "./game.ts";
import type { Habits } from "./habits.ts";
import { keysFor, type Reply, wordsFor } from "./questions.ts";
import { asksYesOrNo, lastLines, promptOf, type Reading, rangeIn, readOutput } from "./reading.ts";
import { smallTalk } from "./setup.ts";

const INSTRUCTION = /\ba (\w+ )?number\b.*\d|\b(if|whether|will|I'll)\b/i;
const GUESS_ON =
  /(keep|continue) (guessing|trying)|guess again|another (guess|try)|try again ?[?(]/i;
/** "Play again soon!" is a goodbye. */
const WANTS_AN_ANSWER = /[?:>/]|\b(enter|type|press|hit|would you|do you|wanna|yes|y)\b/i;

/** Whether a game is won before any guess. `asked` is how the program asks to play again, if known. */
export function isOverAtOnce({ win, question, lines, prompt }: Reading, asked: string): boolean {
  if (win !== undefined && asked !== "" && prompt === promptOf(asked)) return true;
  if (win === undefined || question === undefined || question < win) return false;
  return (
    /\d/.test(lines.slice(win).join()) &&
    /again|another|continue/i.test(lines.slice(question).join())
  );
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
  const asksForAGuess = (prompt: string): boolean =>
    /\bguess\b|\b(pick|enter|choose|type) a number/i.test(prompt);
  const isFirstRange =
    rangeIn(lastLines(after, 1)) !== undefined &&
    rangeIn(before) === undefined &&
    !/guess|number/i.test(lastLines(before, 2));
  return (
    !asksForAGuess(promptOf(before)) &&
    (asksForAGuess(reading.prompt) || isFirstRange) &&
    !/again|another|next/i.test(after)
  );
}

/** The yes to a question between two guesses, such as "Keep guessing? (y/n)". */
export function wordToGuessOn({ hint, win, loss, question, lines }: Reading): string | undefined {
  if (!hint || win !== undefined || loss !== undefined || question === undefined) return undefined;
  const ask = lines.slice(question).join("\n");
  if (!GUESS_ON.test(ask) || !asksYesOrNo(ask) || /\b(play|game|new)\b/i.test(ask))
    return undefined;
  return /\byes\b/i.exec(ask)?.[0] ?? /\by\b/i.exec(ask)?.[0] ?? wordsFor("yes", ask)[0];
}

type Heard = Pick<Conversation, "output" | "ending">;

/** What a program does once a game is over. */
export function sequelOf({ output, ending }: Heard, habits: Habits): Game["sequel"] {
  const { question, prompt, lines } = readOutput(output);
  if (!ending)
    return question === undefined && habits.isGuessPrompt(prompt) ? "new game" : "question";
  if (!isClean(ending)) return "breakdown";
  const asks = question !== undefined && WANTS_AN_ANSWER.test(lines.slice(question).join("\n"));
  return asks ? "question, then end" : "end";
}

/** `asked` is the prompt that was answered. */
export function answerOutcome(
  reply: Reply,
  asked: string,
  { output, ending }: Heard,
  { guessPrompts }: Habits,
): Answer["outcome"] {
  if (ending) return isClean(ending) ? "end" : "breakdown";
  const { prompt, win } = readOutput(output);
  const isRepeated =
    (prompt === asked && win === undefined && !guessPrompts.has(prompt)) ||
    (asksYesOrNo(lastLines(output, 1)) && /invalid|please|only/i.test(output)) ||
    (reply === "no" && prompt === "");
  return isRepeated ? "asked again" : "game";
}

/** The answer to a last pause, menu or question, after `word` has said no to `asked`. */
export function farewellTo(
  output: string,
  asked: string,
  word: string,
  { guessPrompts }: Habits,
): string | undefined {
  const [prompt, ask] = [promptOf(output), lastLines(output, 1)];
  if (prompt === asked || guessPrompts.has(prompt)) return undefined;
  if (/\bsure\b/i.test(ask))
    return wordsFor("yes", ask.replace(/quit|exit|stop|end|leave/gi, ""))[0];
  if (asksYesOrNo(ask)) return word;
  return keysFor("no", lastLines(output, 8))[0] ?? smallTalk(output);
}

export function isClean(ending: Ending): boolean {
  return ending.kind === "exit" && ending.code === 0;
}
