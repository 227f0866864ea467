import type { Conversation } from "../../../run/conversation.ts";
import type { Ending } from "../../../run/runnable.ts";
import type { Answer, Game } from "./game.ts";
import type { Habits } from "./habits.ts";
import { keysFor, type Reply, wordsFor } from "./questions.ts";
import { asksYesOrNo, lastLines, promptOf, type Reading, readOutput } from "./reading.ts";
import { smallTalk } from "./setup.ts";

const INSTRUCTION = /\ba (\w+ )?number\b.*\d|\b(if|whether|will|I'll)\b/i;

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
  return (
    !asksForAGuess(promptOf(before)) &&
    asksForAGuess(reading.prompt) &&
    !/again|another|next/i.test(after)
  );
}

type Heard = Pick<Conversation, "output" | "ending">;

/** What a program does once a game is over. */
export function sequelOf({ output, ending }: Heard, habits: Habits): Game["sequel"] {
  const { question, prompt } = readOutput(output);
  if (!ending)
    return question === undefined && habits.isGuessPrompt(prompt) ? "new game" : "question";
  if (!isClean(ending)) return "breakdown";
  return question === undefined ? "end" : "question, then end";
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
