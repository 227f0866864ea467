import fc from "fast-check";
import { expect, test } from "vitest";
import {
  BASIC_RULES,
  basicGame,
  JavaRandom,
  playDialogue,
  rpsGame,
  scriptedPlayer,
  simulatedBasicPlayer,
  simulatedRpsPlayer,
  transcriptText,
} from "../src/index.ts";

const play = (game, inputs) =>
  transcriptText(playDialogue(game, scriptedPlayer(inputs.split(" "))).transcript);

test("seed 5 gives the sample game of guess-basic", () => {
  expect(play(basicGame(new JavaRandom(5), 10), "34 10 5 6 7 n")).toBe(`I'm thinking of a number.
Guess what it is: 34
Sorry, that's too high.
Guess again: 10
Sorry, that's too high.
Guess again: 5
No, that's too low.
Guess again: 6
No, that's too low.
Guess again: 7
Congratulations! You guessed it!
I was thinking of the number 7.
You got it right in 5 guesses.
Would you like to play again? (y/n): n
`);
});

test("Level Up asks again after bad input, counts none of it, and gives a prize", () => {
  const game = basicGame(new JavaRandom(5), 10, { ...BASIC_RULES, levelUp: true });
  const text = play(game, "4 1 10 -1 x 7 maybe n");
  expect(text.match(/Please|out of range/g)).toHaveLength(5);
  expect(text).toContain("in 1 guess.\nThat was quick!");
});

test("simulated players finish as many games and rounds as they are asked to", () => {
  const property = fc.property(
    fc.integer(),
    fc.integer({ min: 1, max: 1000 }),
    fc.integer({ min: 1, max: 6 }),
    fc.boolean(),
    (seed, max, count, levelUp) => {
      const random = new JavaRandom(seed);
      const basic = playDialogue(
        basicGame(random, max, { ...BASIC_RULES, levelUp }),
        simulatedBasicPlayer(random, max, count),
      );
      expect(transcriptText(basic.transcript).match(/Congratulations/g)).toHaveLength(count);
      const rps = playDialogue(rpsGame(random), simulatedRpsPlayer(random, count));
      expect(transcriptText(rps.transcript)).toContain(`Total plays: ${count}\n`);
      expect([basic.finished, rps.finished]).toEqual([true, true]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});
