import { meansYes, parseWholeNumber } from "../answers.ts";
import { type Dialogue, type Step, say } from "../dialogue.ts";
import type { RandomSource } from "../java-random.ts";
import { GUESS_RULES, type GuessRules } from "./rules.ts";
import {
  directionTo,
  hintStep,
  introductionLines,
  openingStep,
  resultsStep,
  winStep,
} from "./steps.ts";

export function* guessGame(
  random: RandomSource,
  max: number,
  rules: GuessRules = GUESS_RULES,
): Dialogue {
  const counts: number[] = [];
  for (let before = introductionLines(rules); ; before = [say("")]) {
    const count = yield* oneGame(
      random.nextInt(max) + 1,
      max,
      openingStep(before, max, rules),
      rules,
    );
    counts.push(count);
    const won = winStep(count, rules);
    let answer = yield won;
    while (answer.trim() === "")
      answer = yield { ...won, lines: [say("Please answer yes or no.")] };
    if (!meansYes(answer)) return resultsStep(counts, rules);
  }
}

function* oneGame(
  secret: number,
  max: number,
  opening: Step,
  rules: GuessRules,
): Generator<Step, number, string> {
  for (let [count, step] = [1, opening]; ; count++) {
    let guess = parseWholeNumber(yield step);
    while (guess === undefined || guess < 1 || guess > max) {
      guess = parseWholeNumber(
        yield { ...step, lines: [say(`Please type a whole number from 1 to ${max}.`)] },
      );
    }
    if (guess === secret) return count;
    step = hintStep(directionTo(secret, guess), rules);
  }
}
