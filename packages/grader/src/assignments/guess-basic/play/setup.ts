import { keysFor, PAUSE, wordsFor } from "./questions.ts";
import { asksYesOrNo, lastLines, rangeIn } from "./reading.ts";

const MENU_ITEM = /(?:^|\s)[[(]?(\d|[a-d])(?:[\]).:]| ?[-=] (?!\d)| for )\s*\S/gim;

const ABOUT_THE_PLAYER =
  /how old are you|your (age|favou?rite)\b|how are you|where are you from|how('s| is| was) your day/i;
const OFFERS_HELP =
  /\b(do|would|have) you\b.*\b(instructions|rules|tutorial|help|how to play|played\b.*\bbefore)\b[^.!]*\?\W*$/i;

/** The answer to a question about the player, or to a pause. */
export function smallTalk(output: string): string | undefined {
  const ask = lastLines(output, 1);
  if (
    /\bname\b|who( are you|'s| is)|call you|initials/i.test(ask) &&
    !/your (first )?guess/i.test(ask)
  )
    return "Sam";
  // A number suits a program that reads a number, and one that reads a word.
  if (ABOUT_THE_PLAYER.test(ask) && !/guess/i.test(ask)) return "18";
  return PAUSE.test(ask) && !/guess|number|again|\bor\b/i.test(ask) ? "" : undefined;
}

/** Answers to try for a question that comes before a game. None when a guess seems due. */
export function setupAnswers(output: string): string[] {
  // A bare "> " says nothing: the question is the line above it.
  const text = output.replace(/\n[^\p{L}\d]*$/u, "");
  const ask = lastLines(text, 1);
  const talk = smallTalk(text);
  if (talk !== undefined) return [talk];
  if (
    asksYesOrNo(ask) ||
    OFFERS_HELP.test(ask) ||
    (/\bready\b.*\?|(like|want|wish) to (play|start|begin)\b(?! (with|on|up|at))/i.test(ask) &&
      !/which|what|how/i.test(ask))
  )
    return wordsFor("yes", lastLines(text, 3));
  if (/how many (games|rounds|players)/i.test(ask)) return ["1"];
  if (
    /how many (guesses|tries|attempts|chances)|number of (guesses|tries|attempts)[^\d.]*$/i.test(
      ask,
    )
  )
    return ["1000", "100"];
  const asksToGuess =
    /\bguess\b/i.test(ask) && !/level|difficult|option|choice|choose|select|mode/i.test(ask);
  const items = [...lastLines(text, 10).matchAll(MENU_ITEM)];
  if (items.length > 1 && (!asksToGuess || new RegExp(MENU_ITEM).test(ask)))
    return [...keysFor("yes", lastLines(text, 10)), ...items.flatMap(([, key]) => key ?? [])];
  const easy = /\b(easy|beginner)\b|\(e\)asy|\[e\]asy/i.exec(lastLines(text, 6))?.[0];
  if (easy && !asksToGuess && /level|difficult|mode|hard/i.test(lastLines(text, 2)))
    return [...keysFor("yes", lastLines(text, 6)), easy, "easy", "1", "e", "E"];
  if (/level|difficult/i.test(ask) && !asksToGuess && !/\bnumber\b/i.test(ask))
    return ["1", "easy"];
  const bound = boundAnswer(ask);
  return bound === undefined ? [] : [bound, "10", "100"];
}

function boundAnswer(ask: string): string | undefined {
  const asksLow =
    /\b(min(imum)?|lowest|smallest|lower (bound|limit|number|end|range)|start(ing)? (of|number|value))\b/i.test(
      ask,
    );
  const asksHigh =
    /\b(max(imum)?|highest|largest|biggest|upper|upward|limit|bound|how (high|big|large)|end(ing)? (of|number|value)|up to\W*$)/i.test(
      ask,
    );
  const stated = rangeIn(ask);
  if (/\bguess\b/i.test(ask) && /\d/.test(ask)) return undefined;
  if (asksLow) return /\b(max(imum)?|highest|upper)\b/i.test(ask) ? "1 50" : "1";
  if (!asksHigh && (stated || !/\brange\b/i.test(ask) || /\bin (the|that) range/i.test(ask)))
    return undefined;
  return String(Math.min(Math.max(50, stated?.low ?? 0), stated?.high ?? 50));
}
