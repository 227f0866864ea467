import type { GamePlan } from "./game-plan.ts";
import type { Table } from "./table.ts";

const YES_WORDS = ["y", "Y", "yes", "YES", "Yup", "yessir", "yeehaw", "yn", "Yno", "y2", "you-bet"];
/** No search with truthful hints takes more guesses than this, for any maximum. */
const LONGEST_EXACT_GAME = 100_000;
const LONGEST_SEARCH = 32;
/** A scenario gives up its aim after this many games. */
const MOST_GAMES = 80;

export interface Scenario {
  name: string;
  max: number;
  /** The word that ends it. Each scenario tries another, since a run can try only one. */
  no: string;
  /** How many seeds it may take, when more than usual. */
  attempts?: number;
  /** Returns whether it reached its aim. If not, it is tried again with plain words. */
  play(table: Table, attempt: number): Promise<boolean>;
}

export interface Stage {
  /** The maximum as handed in, and the others that the program can be given. */
  usual: number;
  others: readonly number[];
  /** The fewest guesses of the longest game, and the most that a program must expect. */
  longGame: number;
  maxGuesses: number;
}

/** A maximum at which every secret comes up soon. */
export function smallMax({ usual, others }: Stage): number {
  return Math.min(usual, ...others.filter((max) => max >= 3));
}

/** Each aims at one rule. Those at the usual maximum come first, while the others compile. */
export function scenarios(stage: Stage): Scenario[] {
  const { usual, others, longGame, maxGuesses } = stage;
  const best = (where: string, no: string, lengths: number[]): Scenario => ({
    name: `best-game-${where}`,
    max: usual,
    no,
    play: (table, attempt) => inOrder(table, lengths, attempt),
  });
  const average = (
    name: string,
    no: string,
    games: number,
    fits: (guesses: number, games: number) => boolean,
  ): Scenario => ({
    name: `average-${name}`,
    max: games > 4 ? smallMax(stage) : usual,
    no,
    play: (table) => untilAverage(table, games, fits),
  });
  const atLeast = Math.max(2, Math.min(longGame, maxGuesses - LONGEST_SEARCH));
  return [
    {
      name: "two-games",
      max: usual,
      no: "n",
      play: async (table) => (await table.play()) && table.play(),
    },
    { name: "yes-words", max: usual, no: "N", play: yesWords },
    best("first", "okay", [0, 20, 12]),
    best("middle", "certainly", [24, 16, 0, 28, 12]),
    best("last", "0", [12, 20, 16, 0]),
    average("third", "hello", 3, (guesses) => guesses % 3 === 1),
    average("quarter", "No", 4, (guesses, games) => (4 * guesses) % (4 * games) === games),
    {
      name: "long-game",
      max: usual,
      no: "zero",
      play: (table, attempt) => inOrder(table, [atLeast], attempt),
    },
    ...(maxGuesses <= Math.min(longGame, LONGEST_EXACT_GAME) ? [longestGame(stage)] : []),
    average("twentieth", "OKAY", 20, liesJustBelowATie),
    { name: "eleven-and-twenty-one", max: smallMax(stage), no: "sure", play: exactCounts },
    ...others
      .filter((max) => max !== usual && max !== smallMax(stage))
      .map((max) => ({
        name: `maximum-${max}`,
        max,
        no: "NO",
        play: (table: Table) => inOrder(table, [0, 0, 0], 0),
      })),
  ];
}

/** A game of just the length that a program may assume, which needs a secret that is not hit on the way. */
function longestGame(stage: Stage): Scenario {
  return {
    name: "longest-game",
    max: smallMax(stage),
    no: "n",
    attempts: 12,
    play: async (table) =>
      (await table.play({ exactly: stage.maxGuesses, first: 1 })) &&
      table.counts[0] === stage.maxGuesses,
  };
}

async function yesWords(table: Table, attempt: number): Promise<boolean> {
  await table.play();
  for (const word of YES_WORDS)
    if (!(await table.play({}, attempt === 0 ? word : undefined))) return false;
  return true;
}

/** Plays games of at least these lengths. A lucky first guess spoils that, so each attempt has another. */
async function inOrder(
  table: Table,
  lengths: readonly number[],
  attempt: number,
): Promise<boolean> {
  const first = attempt === 0 ? undefined : 1 + (attempt % table.bound);
  for (const atLeast of lengths) if (!(await table.play({ atLeast, first }))) return false;
  return table.counts.every((count, index) => count >= (lengths[index] ?? 0));
}

/** Plays a multiple of `games` games, and stretches the last until the average `fits`. */
async function untilAverage(
  table: Table,
  games: number,
  fits: (guesses: number, games: number) => boolean,
): Promise<boolean> {
  let total = 0;
  for (let played = 1; played <= MOST_GAMES; played++) {
    const isLast = played % games === 0;
    const plan: GamePlan = isLast
      ? {
          first: 1 + ((played / games) % table.bound),
          endsOn: (count) => fits(total + count, played),
        }
      : {};
    if (!(await table.play(plan))) return false;
    total += table.games.at(-1)?.guesses.length ?? 0;
    if (isLast && fits(total, played)) return true;
  }
  return false;
}

/** As 23/20: halfway between two tenths, but stored in binary as a little less, so `toFixed` rounds down. */
function liesJustBelowATie(guesses: number, games: number): boolean {
  const isTie = (20 * guesses) % (2 * games) === games && (4 * guesses) % games !== 0;
  return isTie && Number((guesses / games).toFixed(1)) < guesses / games;
}

async function exactCounts(table: Table): Promise<boolean> {
  for (const exactly of [11, 21, 101]) {
    // Another first guess each time, so that a fixed secret is not always hit on the way.
    while (!table.counts.includes(exactly) && table.games.length < MOST_GAMES) {
      if (!(await table.play({ exactly, first: 1 + (table.games.length % table.bound) })))
        return false;
    }
  }
  return true;
}
