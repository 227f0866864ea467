import { expect, test } from "vitest";
import { judgeWrongGuess } from "../../../src/assignments/guess-basic/judge/wrong-guess.ts";
import type { Game } from "../../../src/assignments/guess-basic/play/game.ts";
import { endingOf } from "../../../src/assignments/guess-basic/play/game-end.ts";
import { Habits } from "../../../src/assignments/guess-basic/play/habits.ts";
import { wordsFor } from "../../../src/assignments/guess-basic/play/questions.ts";
import {
  promptOf,
  rangeIn,
  readOutput,
} from "../../../src/assignments/guess-basic/play/reading.ts";
import { setupAnswers } from "../../../src/assignments/guess-basic/play/setup.ts";
import {
  isSetupAfterAll,
  sequelOf,
  wordToGuessOn,
} from "../../../src/assignments/guess-basic/play/turns.ts";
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
  "Not low enough!",
  "It's not that big",
  "That isn't quite low enough",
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
  ["How old are you? ", "18"],
  ["Guess my favorite number: ", undefined],
  ["Do you need instructions? ", "y"],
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

test.each([
  ["Fewer than that!", "lower"],
  ["That is too many.", "lower"],
  ["Too few!", "higher"],
  ["Too many guesses!", undefined],
  ["A new low score, and above average!", undefined],
])("%j, of an amount, points %s", (hint, direction) => {
  expect(directionIn(hint)).toBe(direction);
});

test.each([
  ["You won in 3 tries. Play again soon!", "end"],
  ["You won in 3 tries.\nPlay again?", "question, then end"],
  ["You won in 3 tries.\nType yes to play again", "question, then end"],
])("a program that exits after %j shows: %s", (output, sequel) => {
  const ending = { kind: "exit", code: 0, signal: null, stderr: "" } as const;
  expect(sequelOf({ output, ending }, new Habits())).toBe(sequel);
});

test.each([
  ["Whoa, steady on! Next: ", undefined],
  ["Next: ", "no hint"],
  ["Wrong, guess again: ", "no hint"],
  ["First guess: ", "no hint"],
])("beside the hint Too low, the one line %j is judged: %s", (reply, mistake) => {
  const guess = (value: number, output: string) => ({
    value,
    turn: 1,
    reading: readOutput(output),
  });
  const habits = new Habits();
  habits.firstPrompts.add(promptOf("First guess: "));
  const high = guess(7, reply);
  const guesses = [guess(3, "Too low! Next: "), high, guess(5, "Correct!")];
  for (const secret of [9, 5])
    habits.noteWin(
      {
        opening: 0,
        stated: undefined,
        guesses: secret === 5 ? guesses : [],
        outcome: "won",
        closing: [],
      },
      secret,
    );
  expect(judgeWrongGuess(high, 5, true, habits)?.[0]).toBe(mistake);
});

test.each([
  ["Too low, have another go: ", undefined],
  ["Too low\nGuess (2/9): ", undefined],
  ["Correct! Rating (5/5)\nAnother go?", 1],
])("in %j, the question about another game is line %s", (output, line) => {
  expect(readOutput(output).question).toBe(line);
});

test("a word that the question spells out is the last to be tried", () => {
  expect(wordsFor("no", "Type anything to go on, or stop to leave").at(-1)).toBe("stop");
});

test("a question is no guess when the range is first named after it", () => {
  expect(isSetupAfterAll("Pick a team colour: ", "Have a go (1-20): ")).toBe(true);
  expect(isSetupAfterAll("Your number: ", "Have a go (1-20): ")).toBe(false);
});

test.each([
  ["Too low\nKeep guessing? (yes/no) ", "yes"],
  ["Too low.\nTry again? (y/n) ", "y"],
  ["Too low. You lose.\nTry again? (y/n) ", undefined],
  ["Too low\nPlay again? (y/n) ", undefined],
  ["Correct!\nGuess again? (y/n) ", undefined],
])("between guesses, %j gets %j", (output, word) => {
  expect(wordToGuessOn(readOutput(output))).toBe(word);
});

test.each([
  ["Genius, 2 goes. Can you go lower?\nPlay again?", "won"],
  ["Finally! Sorry it was so hard. 2 guesses.\nPlay again?", "won"],
  ["Sorry, that was 2 guesses. It was 3.\nPlay again?", "lost"],
  ["Sorry.\nPlay again?", "lost"],
  ["Lower! That was your last.\nPlay again?", "lost"],
])("a first game that ends with %j is %s", (output, outcome) => {
  const guesses = [{ value: 7, turn: 1, reading: readOutput("Lower! One left.\nGuess: ") }];
  const game: Game = { opening: 0, stated: undefined, guesses, outcome: "cut short", closing: [] };
  expect(endingOf(readOutput(output), 5, game, new Habits(), undefined)).toBe(outcome);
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
