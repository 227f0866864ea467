/** The secret is a whole number from 0 to `max`. */
export interface Level {
  name: string;
  max: number;
  guesses: number;
}

/** The first is the starter's own game. */
export const GUESS_WEB_LEVELS: readonly [Level, ...Level[]] = [
  { name: "standard", max: 9, guesses: 3 },
  { name: "moderate", max: 24, guesses: 5 },
  { name: "difficult", max: 24, guesses: 3 },
];

export const GUESS_WEB_WORDING = {
  homeTitle: "Welcome to the Guessing Game",
  gameTitle: "Number Guess Game",
  statsHeading: "Application Stats",
  firstHeading: "Make a Guess",
  laterHeading: "Make Another Guess",
  noGames: "No games have been played so far.",
  oneGame: "One game has been played so far.",
  manyGames: "There have been {games} games played.",
  prompt: "Guess a number between 0 and {max}. You have {left} guesses left.",
  lastPrompt: "Guess a number between 0 and {max}. You have 1 guess left.",
  wrong: "Nope, try again...",
  notANumber: "You entered '{guess}' but that's not a number.",
  outOfRange: "You entered {guess}; make a guess between zero and {max}.",
  won: "Congratulations!  You must have read my mind.",
  lost: "Aww, too bad.  Better luck next time.",
  globalStats: "Players have won {percent}% of the games played",
  noStats: "No game stats yet",
  noWins: "You have not won a game, yet. But I *feel* your luck changing.",
  myStats: "You have won an average of {percent}% of this session's {games} games",
  higher: "The number is higher than your guess",
  lower: "The number is lower than your guess",
};

export type GuessWebWording = Record<keyof typeof GUESS_WEB_WORDING, string>;
