import type { Direction } from "@autograder/core";
import { type Finding, upTo } from "../../../judge/console/finding.ts";
import { masked } from "../../../judge/console/lines.ts";
import { type Game, type Guess, lastTurnOf, secretOf } from "../play/game.ts";
import type { Habits } from "../play/habits.ts";
import type { Observed } from "./trial.ts";
import { type Fault, judgeWrongGuess } from "./wrong-guess.ts";

export const CONTRADICTION = "hints contradict each other";
const REVEALED =
  /(?<!(?:guess|attempt|try|game|round|turn) )(?:number|answer) was:? (-?\d+)|thinking of the number (-?\d+)/i;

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
    CONTRADICTION,
    `In one game, ${Math.max(...low)} was called too low and ${Math.min(...high)} too high.`,
    "Either the secret changes during a game, or a hint is about another guess than the last. Look at where each gets its value.",
  ];
}
