import type { Rounding } from "./statistics.ts";

/** Everything that one edition of the guessing game may word or do differently from another. */
export interface GuessRules {
  /** Lines of the author's own (`haiku`: three; `any`: one or more), fixed lines, or nothing. */
  introduction: "haiku" | "any" | "none" | string[];
  wording: GuessWording;
  rounding: Rounding;
  decimals: number;
  /** A program may assume that no game takes more guesses than this. */
  maxGuesses: number;
}

export type GuessWording = Record<keyof typeof HANDOUT_WORDING, string>;

const HANDOUT_WORDING = {
  banner: "I'm thinking of a number between 1 and {max}...",
  prompt: "Your guess? ",
  higher: "It's higher.",
  lower: "It's lower.",
  win: "You got it right in {count} {noun}!",
  singular: "guess",
  plural: "guesses",
  again: "Do you want to play again? ",
  heading: "Overall results:",
  games: "Total games   = {games}",
  guesses: "Total guesses = {guesses}",
  average: "Guesses/game  = {average}",
  best: "Best game     = {best}",
};

export const GUESS_RULES: GuessRules = {
  introduction: "haiku",
  wording: HANDOUT_WORDING,
  rounding: "half-up",
  decimals: 1,
  maxGuesses: 999_999,
};

export const DEFAULT_MAX_VALUE = 100;
