import { type Line, type Step, say, sayFilled } from "../dialogue.ts";
import type { GuessRules } from "./rules.ts";
import { formatAverage, statisticsOf } from "./statistics.ts";

export type Direction = "higher" | "lower";

export const FIGURES = ["games", "guesses", "average", "best"] as const;
export type Figure = (typeof FIGURES)[number];

export function introductionLines({ introduction }: GuessRules): Line[] {
  const blank = say("", "intro");
  if (introduction === "none") return [];
  if (Array.isArray(introduction))
    return [...introduction.map((text) => say(text, "intro")), blank];
  const text = `Your custom ${introduction === "haiku" ? "haiku" : "introduction"} goes here`;
  return [{ text, check: "intro", freeLines: 3 }, blank];
}

/** `before` is the introduction, or the blank line that follows an answer. */
export function openingStep(before: Line[], max: number, { wording }: GuessRules): Step {
  return {
    lines: [...before, sayFilled(wording.banner, { max }, "constant")],
    prompt: say(wording.prompt),
  };
}

export function directionTo(secret: number, guess: number): Direction {
  return secret > guess ? "higher" : "lower";
}

export function hintStep(direction: Direction, { wording }: GuessRules): Step {
  return { lines: [say(wording[direction], "hints")], prompt: say(wording.prompt) };
}

export function winStep(count: number, { wording }: GuessRules): Step {
  const noun = count === 1 ? wording.singular : wording.plural;
  return { lines: [sayFilled(wording.win, { count, noun }, "count")], prompt: say(wording.again) };
}

export function figuresOf(counts: readonly number[], rules: GuessRules): Record<Figure, string> {
  const { games, guesses, best } = statisticsOf(counts);
  const average = formatAverage(guesses, games, rules.rounding, rules.decimals);
  return { games: String(games), guesses: String(guesses), average, best: String(best) };
}

export function resultsStep(counts: readonly number[], rules: GuessRules): Step {
  const figures = figuresOf(counts, rules);
  const lines = FIGURES.map((figure) =>
    sayFilled(rules.wording[figure], figures, `stats.${figure}`),
  );
  return { lines: [say(""), say(rules.wording.heading), ...lines] };
}
