import { DEFAULT_MAX_VALUE, GUESS_RULES, type GuessRules } from "@autograder/core";

export interface GuessSettings extends GuessRules {
  constant: {
    name: string;
    /** Whether a program may call it something else at no cost. */
    anyName: boolean;
    /** As handed in. */
    value: number;
    /** The other values that it is tried with. */
    values: number[];
  };
}

export const GUESS_SETTINGS: GuessSettings = {
  ...GUESS_RULES,
  constant: {
    name: "MAX_VALUE",
    anyName: false,
    value: DEFAULT_MAX_VALUE,
    values: [1, 5, 1_000_000],
  },
};
