import { type Dialogue, type Line, type Step, say } from "../dialogue.ts";
import type { RandomSource } from "../java-random.ts";
import { fill, parseWholeNumber } from "../template.ts";
import { GUESS_RULES, type GuessRules, meansYes } from "./rules.ts";
import { formatAverage, statisticsOf } from "./statistics.ts";

export function* guessGame(random: RandomSource, max: number, rules = GUESS_RULES): Dialogue {
  const counts: number[] = [];
  let opening = guessIntroduction(rules);
  for (;;) {
    const count = yield* oneGame(random.nextInt(max) + 1, max, opening, rules);
    counts.push(count);
    const again = say(rules.wording.again);
    let answer = yield { lines: [winLine(count, rules)], prompt: again };
    while (answer.trim() === "")
      answer = yield { lines: [say("Please answer yes or no.")], prompt: again };
    if (!meansYes(answer)) return { lines: [say(""), ...resultLines(counts, rules)] };
    opening = [say("")];
  }
}

function* oneGame(
  secret: number,
  max: number,
  opening: Line[],
  { wording }: GuessRules,
): Generator<Step, number, string> {
  const prompt = say(wording.prompt);
  let lines = [...opening, say(fill(wording.banner, { max }), "constant")];
  for (let count = 1; ; count++) {
    let guess = parseWholeNumber(yield { lines, prompt });
    while (guess === undefined || guess < 1 || guess > max) {
      const reminder = say(`Please type a whole number from 1 to ${max}.`);
      guess = parseWholeNumber(yield { lines: [reminder], prompt });
    }
    if (guess === secret) return count;
    lines = [say(secret > guess ? wording.higher : wording.lower, "hints")];
  }
}

export function guessIntroduction({ introduction }: GuessRules): Line[] {
  const blank = say("", "intro");
  if (introduction === "none") return [];
  if (Array.isArray(introduction))
    return [...introduction.map((text) => say(text, "intro")), blank];
  const text = `Your custom ${introduction === "haiku" ? "haiku" : "introduction"} goes here`;
  return [{ text, check: "intro", freeLines: 3 }, blank];
}

export function winLine(count: number, { wording }: GuessRules): Line {
  const noun = count === 1 ? wording.singular : wording.plural;
  return say(fill(wording.win, { count, noun }), "count");
}

export function resultLines(counts: readonly number[], rules: GuessRules): Line[] {
  const { games, guesses, best } = statisticsOf(counts);
  const average = formatAverage(guesses, games, rules.rounding, rules.decimals);
  const figures = { games, guesses, average, best };
  return [
    say(rules.wording.heading),
    ...(["games", "guesses", "average", "best"] as const).map((figure) =>
      say(fill(rules.wording[figure], figures), `stats.${figure}`),
    ),
  ];
}
