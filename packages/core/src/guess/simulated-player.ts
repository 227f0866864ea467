import type { Player } from "../dialogue.ts";
import type { RandomSource } from "../java-random.ts";
import { GUESS_RULES } from "./rules.ts";

const YES_WORDS = ["y", "yes", "Y", "YES", "Yup", "yessir", "yeehaw"];
const NO_WORDS = ["n", "no", "No", "okay", "0", "certainly", "hello"];

/** Plays `games` games as a person might: following the hints, but not always halving. */
export function simulatedGuesser(
  random: RandomSource,
  max: number,
  games: number,
  { wording } = GUESS_RULES,
): Player {
  let [low, high, guess, played] = [1, max, 0, 0];
  return ({ lines }) => {
    if (lines.some(({ check }) => check === "count")) {
      [low, high] = [1, max];
      const words = ++played < games ? YES_WORDS : NO_WORDS;
      return words[random.nextInt(words.length)];
    }
    const hint = lines.find(({ check }) => check === "hints");
    if (hint?.text === wording.higher) low = guess + 1;
    else if (hint) high = guess - 1;
    const quarter = Math.floor((high - low) / 4);
    guess = low + quarter + random.nextInt(high - low + 1 - 2 * quarter);
    return String(guess);
  };
}
