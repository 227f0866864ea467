import { type Direction, directionTo } from "@autograder/core";
import { type Finding, upTo } from "../../../judge/console/finding.ts";
import { masked } from "../../../judge/console/lines.ts";
import { type Game, type Guess, lastTurnOf, secretOf } from "../play/game.ts";
import type { Habits } from "../play/habits.ts";
import type { Observed } from "./trial.ts";

/** Games after which a side that no wrong guess was ever on is no accident. */
const GAMES_TO_SEE_BOTH_SIDES = 40;
const REVEALED =
  /(?<!(?:guess|attempt|try|game|round|turn) )(?:number|answer) was:? (-?\d+)|thinking of the number (-?\d+)/i;
const VERDICT: Record<Direction, string> = { lower: "too high", higher: "too low" };

type Fault = [mistake: string, message: string, hint: string, guess?: Guess];

export function judgeHints({ run }: Observed, game: Game, habits: Habits): Finding | undefined {
  const fault = faultIn(game, habits);
  if (!fault) return undefined;
  const [mistake, message, hint, guess] = fault;
  const turn =
    game.outcome === "unwinnable"
      ? Math.min(lastTurnOf(game), game.opening + 12)
      : lastTurnOf(game);
  // With the rest left to live play, the inputs need only reach the guess that shows the mistake.
  return { check: "hints", mistake, message, hint, run: upTo(run, guess?.turn ?? turn) };
}

function faultIn(game: Game, habits: Habits): Fault | undefined {
  const { guesses, outcome, closing } = game;
  const [secret, last] = [secretOf(game), guesses.at(-1)];
  if (outcome === "lost" && last)
    return [
      "ends before the right guess",
      `The game ended on the wrong guess ${last.value}, which was guess number ${guesses.length}.`,
      "The loop has to go on until the guess is right, however many guesses that takes.",
    ];
  const moved = contradictionIn(guesses, secret);
  if (moved) return moved;
  if (outcome === "unwinnable")
    return [
      "cannot be won",
      `No guess wins this game: ${guesses.length} were tried, by the hints and then one by one.`,
      "Check that a guess equal to the secret ends the loop, and that every possible secret is allowed as a guess.",
    ];
  if (secret === undefined || !last) return undefined;
  const revealed = closing.map((line) => REVEALED.exec(line)).find(Boolean);
  const shown = Number(revealed?.[1] ?? revealed?.[2] ?? secret);
  if (shown !== secret)
    return [
      "wins on another number",
      `The guess ${secret} won, but the program says that the number was ${shown}.`,
      "Only a guess that equals the secret may end the game, and the secret must stay as it is until it has been shown.",
    ];
  const needless = last.reading.lines.find((line) => habits.hintLines.has(masked(line)));
  if (needless !== undefined)
    return [
      "hint on the right guess",
      `The guess ${secret} is right, but the program also says "${needless.trim()}".`,
      "A guess can be too high, too low or right. Check which branch an equal guess takes.",
    ];
  for (const guess of guesses.slice(0, -1)) {
    const fault = judgeWrongGuess(
      guess,
      secret,
      guess === guesses.find(({ value }) => value === guess.value),
      habits,
    );
    if (fault) return fault;
  }
  return undefined;
}

function judgeWrongGuess(
  guess: Guess,
  secret: number,
  isNew: boolean,
  habits: Habits,
): Fault | undefined {
  const { value, reading } = guess;
  if (value === secret)
    return [
      "right guess is not taken",
      `The guess ${secret} won in the end, but not when it was first typed.`,
      "Compare every guess with the secret, the first one too, and draw the secret once for each game.",
      guess,
    ];
  const truth = directionTo(secret, value);
  const { low = secret, high = secret } = habits.seen ?? {};
  const isInRange = value >= low && value <= high;
  // "It must be greater than 0" may be about the range.
  if (reading.complaints.length > 0 && !isInRange) return undefined;
  const fact = `The secret was ${secret}, so ${value} is ${VERDICT[truth]}`;
  if (
    reading.hint &&
    (reading.hint.direction !== truth || (reading.isTorn && saysBoth(reading.lines)))
  ) {
    const line = reading.isTorn ? "both" : `"${reading.lines[reading.hint.line]?.trim()}"`;
    return [
      "false hint",
      `${fact}, but the program says ${line}.`,
      "Check which of the two numbers stands on which side of your < and >.",
      guess,
    ];
  }
  const isExcused = !isInRange || (!isNew && reading.complaints.length > 0);
  if (
    isExcused ||
    (habits.directionOf(reading) !== undefined && (reading.hint || saysMore(guess, habits)))
  )
    return undefined;
  return [
    "no hint",
    `${fact}, but the program does not say so.`,
    "Every wrong guess gets a hint, the first one too.",
    guess,
  ];
}

function saysBoth(lines: string[]): boolean {
  return [/too (high|big|large)/i, /too (low|small)/i].every((words) => words.test(lines.join()));
}

/** Whether a reply in words that we do not know is more than the next prompt. */
function saysMore({ reading }: Guess, { hintLines }: Habits): boolean {
  return hintLines.size === 0 || reading.lines.filter((line) => line.trim() !== "").length > 1;
}

/** Hints that no one secret fits, read either way round. */
function contradictionIn(guesses: Guess[], secret: number | undefined): Fault | undefined {
  const hinted = guesses.filter(({ reading }) => reading.hint && reading.complaints.length === 0);
  const values = (direction: Direction): number[] =>
    hinted.filter(({ reading }) => reading.hint?.direction === direction).map(({ value }) => value);
  const [low, high] = [values("higher"), values("lower")];
  const fits = (below: number[], above: number[]): boolean =>
    Math.max(...below) < Math.min(...above);
  if (fits(low, high) || fits(high, low) || (secret !== undefined && hinted.length < 2))
    return undefined;
  return [
    "hints contradict each other",
    `In one game, ${Math.max(...low)} was called too low and ${Math.min(...high)} too high.`,
    "Either the secret changes during a game, or a hint is about another guess than the last. Look at where each gets its value.",
  ];
}

/** A program that takes every guess on one side of the secret for a win. */
export function judgeSides(all: readonly Observed[], { sides, seen }: Habits): Finding | undefined {
  const wins = all.flatMap(({ table }) => table.games.filter(({ outcome }) => outcome === "won"));
  const unseen = (["lower", "higher"] as const).find((side) => !sides.has(side));
  const longest = all.toSorted((a, b) => b.table.games.length - a.table.games.length)[0];
  // One fixed secret at the edge of the range has only one side.
  if (seen?.low === seen?.high) return undefined;
  if (!unseen || !longest || wins.length < GAMES_TO_SEE_BOTH_SIDES) return undefined;
  return {
    check: "hints",
    mistake: "wins on a wrong guess",
    message: `In ${wins.length} games no guess was ever ${VERDICT[unseen]}: such guesses win.`,
    hint: "Look at the loop's condition. Only a guess that equals the secret may end the game.",
    run: { ...longest.run, needsCase: true },
  };
}
