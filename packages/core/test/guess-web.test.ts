import { expect, test } from "vitest";
import {
  GUESS_WEB_LEVELS,
  gameCountText,
  makeWebGuess,
  myStatsText,
  percentWon,
  promptText,
  refusalText,
  GUESS_WEB_WORDING as WORDING,
} from "../src/index.ts";

const game = { level: GUESS_WEB_LEVELS[0], secret: 4, left: 2 };

test.each([
  ["4", "won", 1],
  ["3", "higher", 1],
  [" 9 ", "lower", 1],
  ["10", "outOfRange", 2],
  ["-1", "outOfRange", 2],
  ["4.0", "notANumber", 2],
  ["", "notANumber", 2],
])("with a secret of 4, %j is %s", (input, result, left) => {
  expect(makeWebGuess(game, input)).toMatchObject({ result, game: { left } });
});

test("the last guess wins or loses", () => {
  const results = ["4", "5"].map((input) => makeWebGuess({ ...game, left: 1 }, input).result);
  expect(results).toEqual(["won", "lost"]);
});

test.each([
  [2, 3, 67],
  [1, 3, 33],
  [1, 8, 13],
  [29, 200, 15],
  [0, 0, 0],
])("%i wins in %i games is %i%%", (wins, games, percent) => {
  expect(percentWon({ wins, games })).toBe(percent);
});

test("words the figures as the starter and the handout do", () => {
  expect([0, 1, 2].map((games) => gameCountText(games, WORDING))).toEqual([
    "No games have been played so far.",
    "One game has been played so far.",
    "There have been 2 games played.",
  ]);
  expect(promptText(9, 1, WORDING)).toBe("Guess a number between 0 and 9. You have 1 guess left.");
  expect(refusalText("10", 9, WORDING)).toBe("You entered 10; make a guess between zero and nine.");
  expect(myStatsText({ games: 2, wins: 0 }, WORDING)).toContain("not won a game, yet");
  expect(myStatsText({ games: 3, wins: 2 }, WORDING)).toBe(
    "You have won an average of 67% of this session's 3 games",
  );
});
