export interface PlayedGame {
  /** The turn that opened it. Guess `i` was answered in turn `opening + 1 + i`. */
  opening: number;
  guesses: number[];
  /** `ended` is without a word of a win; `unwinnable` is after every idea was tried. */
  outcome: "won" | "ended" | "unwinnable" | "cut short";
  answers: Answer[];
}

export interface Answer {
  word: string;
  /** The turn that replied to it. */
  turn: number;
  outcome: "game" | "end" | "asked again" | "silence" | "cut short";
}
