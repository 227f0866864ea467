import { expect, test } from "vitest";
import { wordsFor } from "../../../src/assignments/guess-basic/play/questions.ts";
import { rangeIn, readOutput } from "../../../src/assignments/guess-basic/play/reading.ts";
import { setupAnswers } from "../../../src/assignments/guess-basic/play/setup.ts";
import { directionIn } from "../../../src/assignments/guessing/direction.ts";

test.each([
  "Too high, try again.",
  "Sorry, that's to high",
  "Lower!",
  "It's lower.",
  "High",
  "Your guess is too big",
  "Go down",
  "The number is less than 7",
  "My number is smaller than your guess",
  "Your guess is higher than my number",
  "7 is greater than the number",
  "Your guess of 7 was above the secret",
  "Guess a smaller number",
  "You're a little high",
  "The number you entered is larger than the random number",
  "The number is lower than the number you guessed",
  "You need to guess lower",
  "Your guess is high, go lower",
  "The number is below your guess",
  "That's too much",
  "Your guess is greater than the number that I picked",
  "Your guess is higher than the number you are looking for",
])("%s: the secret is lower, and the mirror image says higher", (hint) => {
  const pairs = [
    ["high", "low"],
    ["High", "Low"],
    ["Lower", "Higher"],
    ["big", "small"],
    ["down", "up"],
    ["less", "greater"],
    ["larger", "smaller"],
    ["above", "below"],
    ["much", "little"],
  ];
  const opposites = new Map([...pairs, ...pairs.map((pair) => pair.toReversed())]);
  const mirrored = hint.replace(
    /smaller|larger|greater|Lower|[Hh]igh|below|low|big|down|less|above|much/g,
    (word) => opposites.get(word),
  );
  expect([directionIn(hint), directionIn(mirrored)]).toEqual(["lower", "higher"]);
});

test.each([
  ["Play again? (y/n)", "y", "n"],
  ["Would you like to play again? yes/no", "y", "n"],
  ["Enter 1 to play again or 0 to quit", "1", "0"],
  ["Play again? (1 = yes, 2 = no)", "1", "2"],
  ["Play again? 0 for yes, 1 for no", "0", "1"],
  ["Continue? Yes(1) No(2)", "1", "2"],
  ["Play again? (0/1)", "1", "0"],
  ["Play again? (true or false)", "true", "false"],
  ["Play again?\n1. Yes\n2. No", "1", "2"],
  ["Press 1 to play again, or any other number to exit", "1", "0"],
  ["Type 'again' to play again or 'quit' to exit", "again", "quit"],
  ["(P)lay again or (Q)uit?", "P", "Q"],
  ["Do you want to quit? (y/n)", "n", "y"],
])("%j is first answered with %s and %s", (question, yes, no) => {
  expect([wordsFor("yes", question)[0], wordsFor("no", question)[0]]).toEqual([yes, no]);
});

test.each([
  ["Enter your name: ", "Sam"],
  ["Press Enter to start", ""],
  ["Ready? (y/n) ", "y"],
  ["What is the upper limit? ", "50"],
  ["Pick a range: 1) 1-10  2) 1-100\nYour choice: ", "1"],
  ["Choose a level (easy, medium, hard): ", "easy"],
  ["Choose: E for easy, H for hard\n> ", "E"],
  ["Guess a number in the range 1-100: ", undefined],
  ["Guess the number (max 100): ", undefined],
  ["Enter a number between 1 and 10: ", undefined],
])("before a game, %j gets %j", (output, answer) => {
  expect(setupAnswers(output)[0]).toBe(answer);
});

test.each([
  ["Correct!", true],
  ["You guessed it in less than 4 tries!", true],
  ["That is not correct.", false],
  ["Incorrect! The correct number is higher.", false],
  ["Good job, but too high", false],
])("whether %j is a win: %s", (output, isWin) => {
  expect(readOutput(output).win !== undefined).toBe(isWin);
});

test("a win that misses the prize is no loss", () => {
  expect(readOutput("You got it!\nNo prize, better luck next time.").loss).toBeUndefined();
  expect(readOutput("You lose. The correct number was 7.").loss).toBe(0);
});

test("reads the range that a program states", () => {
  expect(["between 1 and 1,000", "(0-9)", "from -5 to 5", "a number"].map(rangeIn)).toEqual([
    { low: 1, high: 1000 },
    { low: 0, high: 9 },
    { low: -5, high: 5 },
    undefined,
  ]);
});
