import { meansYes, parseWholeNumber } from "../answers.ts";
import { type Dialogue, type Line, type Step, say, sayFilled } from "../dialogue.ts";
import type { RandomSource } from "../java-random.ts";
import { BASIC_RULES, type BasicRules, boundsToChoose } from "./rules.ts";

export function* basicGame(
  random: RandomSource,
  maxNumber: number,
  rules: BasicRules = BASIC_RULES,
): Dialogue {
  const prompt = say(rules.wording.again, "replay");
  for (;;) {
    const bound = rules.levelUp ? yield* chooseBound(maxNumber, rules) : maxNumber;
    const lines = yield* oneGame(random.nextInt(bound), bound, rules);
    let answer = yield { lines, prompt };
    while (!/^\s*[yn]/i.test(answer))
      answer = yield { lines: [say("Please answer y or n.")], prompt };
    if (!meansYes(answer)) return { lines: [] };
  }
}

function* chooseBound(maxNumber: number, { wording }: BasicRules): Generator<Step, number, string> {
  const bounds = boundsToChoose(maxNumber);
  const tops = { first: bounds[0] - 1, second: bounds[1] - 1, third: bounds[2] - 1 };
  for (
    let line = sayFilled(wording.ranges, tops, "format");
    ;
    line = say("Please type 1, 2 or 3.")
  ) {
    const choice = parseWholeNumber(yield { lines: [line], prompt: say(wording.choice) });
    const bound = bounds[(choice ?? 0) - 1];
    if (bound !== undefined) return bound;
  }
}

/** Returns what is said of the win. A refused guess is not counted. */
function* oneGame(
  secret: number,
  bound: number,
  rules: BasicRules,
): Generator<Step, Line[], string> {
  const { wording, levelUp } = rules;
  let count = 0;
  for (let [line, prompt] = [say(wording.banner), wording.prompt]; ; prompt = wording.retry) {
    const guess = parseWholeNumber(yield { lines: [line], prompt: say(prompt) });
    if (guess === undefined) {
      line = say("Please type a whole number.");
    } else if (levelUp && (guess < 0 || guess >= bound)) {
      line = sayFilled(wording.refusal, { top: bound - 1 }, "level-up.validation");
    } else {
      count++;
      if (guess === secret) return winLines(secret, count, rules);
      line = say(guess > secret ? wording.tooHigh : wording.tooLow, "hints");
    }
  }
}

function winLines(secret: number, count: number, rules: BasicRules): Line[] {
  const { wording, levelUp, prizeGuesses } = rules;
  const noun = count === 1 ? wording.singular : wording.plural;
  return [
    say(wording.win),
    sayFilled(wording.secret, { secret }, "format"),
    sayFilled(wording.count, { count, noun }, "count"),
    ...(levelUp && count <= prizeGuesses ? [say(wording.prize, "level-up.prize")] : []),
  ];
}
