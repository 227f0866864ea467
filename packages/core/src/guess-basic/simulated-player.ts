import type { Player } from "../dialogue.ts";
import type { RandomSource } from "../java-random.ts";
import { BASIC_RULES } from "./rules.ts";

/** Plays `games` games in the smallest range, with any guess that the hints still allow. */
export function simulatedBasicPlayer(
  random: RandomSource,
  maxNumber: number,
  games: number,
  { wording } = BASIC_RULES,
): Player {
  let [low, high, guess, played] = [0, maxNumber - 1, 0, 0];
  return ({ lines, prompt }) => {
    if (prompt?.check === "replay") {
      [low, high] = [0, maxNumber - 1];
      return ++played < games ? "y" : "n";
    }
    if (prompt?.text === wording.choice) return "1";
    const hint = lines.find(({ check }) => check === "hints");
    if (hint?.text === wording.tooLow) low = guess + 1;
    else if (hint) high = guess - 1;
    guess = low + random.nextInt(high - low + 1);
    return String(guess);
  };
}
