import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  formatAverage,
  guessGame,
  JavaRandom,
  playDialogue,
  scriptedPlayer,
  simulatedGuesser,
  statisticsOf,
  transcriptText,
} from "../src/index.ts";

const SEEDED = { seed: 142, numRuns: 200 };

function play(seed: number, max: number, inputs: string[]) {
  return transcriptText(
    playDialogue(guessGame(new JavaRandom(seed), max), scriptedPlayer(inputs)).transcript,
  );
}

test.each([
  [28, 5, "2 4 3 yuppers 3 5 Nah"],
  [159, 100, "50 75 60 65 62 y 28 YES 50 75 60 55 58 no"],
])("seed %d reproduces the course's log", (seed, max, inputs) => {
  const log = new URL(
    `../../../fixtures/known-answers/guess-seed${seed}-max${max}.txt`,
    import.meta.url,
  );
  expect(play(seed, max, inputs.split(" "))).toBe(readFileSync(log, "utf8"));
});

test("input that the handout does not cover is asked for again, and is not counted", () => {
  const text = play(28, 5, ["three", "9", "", "3", "", "n"]);
  expect(text.match(/Please type a whole number from 1 to 5\./g)).toHaveLength(3);
  expect(text).toContain("in 1 guess!\nDo you want to play again? \nPlease answer yes or no.");
});

test.each([
  [23, 20, "half-up", "1.2"],
  [9, 4, "half-up", "2.3"],
  [9, 4, "half-even", "2.2"],
  [11, 3, "down", "3.6"],
  [4, 2, "half-up", "2.0"],
  [4, 2, "none", "2.0"],
] as const)("%d guesses in %d games, rounded %s, is %s", (guesses, games, rounding, average) => {
  expect(formatAverage(guesses, games, rounding)).toBe(average);
});

test("the average is the nearest tenth, lies above the best game, and ignores the order", () => {
  const games = fc.array(fc.integer({ min: 1, max: 999_999 }), { minLength: 1, maxLength: 40 });
  fc.assert(
    fc.property(games, (counts) => {
      const { games, guesses, best } = statisticsOf(counts);
      const average = formatAverage(guesses, games);
      const twentieths = 20 * guesses - 2 * Number(average.replace(".", "")) * games;
      expect(average).toMatch(/^\d+\.\d$/);
      expect(twentieths >= -games && twentieths < games).toBe(true);
      expect(counts).toContain(best);
      expect(Number(average)).toBeGreaterThanOrEqual(best);
      expect(statisticsOf(counts.toReversed())).toEqual({ games, guesses, best });
    }),
    SEEDED,
  );
});

test("the simulated player finishes the number of games that it was given", () => {
  fc.assert(
    fc.property(
      fc.integer(),
      fc.integer({ min: 1 }),
      fc.integer({ min: 1, max: 5 }),
      (seed, max, games) => {
        const player = simulatedGuesser(new JavaRandom(seed + 1), max, games);
        const { transcript, finished } = playDialogue(guessGame(new JavaRandom(seed), max), player);
        expect(finished).toBe(true);
        expect(transcriptText(transcript)).toContain(`Total games   = ${games}\n`);
      },
    ),
    SEEDED,
  );
});
