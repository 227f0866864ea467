export const BASIC_WORDING = {
  banner: "I'm thinking of a number.",
  prompt: "Guess what it is: ",
  tooHigh: "Sorry, that's too high.",
  tooLow: "No, that's too low.",
  retry: "Guess again: ",
  win: "Congratulations! You guessed it!",
  secret: "I was thinking of the number {secret}.",
  count: "You got it right in {count} {noun}.",
  singular: "guess",
  plural: "guesses",
  again: "Would you like to play again? (y/n): ",
  ranges:
    "Choose the range of the number to guess: 1) 0 to {first}  2) 0 to {second}  3) 0 to {third}",
  choice: "Your choice: ",
  refusal: "That is out of range. Stay between 0 and {top}.",
  prize: "That was quick! Your prize is a gold star.",
};

export type BasicWording = typeof BASIC_WORDING;

/** How the reference of the short guessing exercise talks, and whether it does "Level Up". */
export interface BasicRules {
  wording: BasicWording;
  /** Adds a choice of range, the refusal of guesses outside it, and the prize. */
  levelUp: boolean;
  /** The most guesses that still win the prize. */
  prizeGuesses: number;
}

export const BASIC_RULES: BasicRules = { wording: BASIC_WORDING, levelUp: false, prizeGuesses: 3 };

/** Secrets are below it. */
export const DEFAULT_MAX_NUMBER = 10;

const LARGEST_BOUND = 2 ** 31 - 1;

/** The bounds that a player may choose among in "Level Up". */
export function boundsToChoose(maxNumber: number): [number, number, number] {
  const times = (factor: number): number => Math.min(maxNumber * factor, LARGEST_BOUND);
  return [maxNumber, times(10), times(100)];
}
