import { type Dialogue, type Line, type Step, say, sayFilled } from "../dialogue.ts";
import type { RandomSource } from "../java-random.ts";
import { fill } from "../template.ts";
import { isMove, MOVES, type Move, type Outcome, outcomeOf, randomMove } from "./rules.ts";

export const RPS_WORDING = {
  welcome: "Welcome to Rock, Paper, Scissors.\nYou will play against the computer ;-)\n",
  prompt: "Enter R for rock, P for paper, or S for scissors. Enter X to quit.",
  echo: "You entered: {input}",
  choice: "The computer chose: {move}",
  win: "You win!",
  loss: "Computer wins!",
  tie: "It's a tie!",
  report: "Total plays: {plays}\nYour score: {player}, computer score: {computer}",
  goodbye: "Thanks for playing!",
};

export type RpsWording = typeof RPS_WORDING;

/** Everything that one edition of the console game may word or do differently from another. */
export interface RpsRules {
  /** A line break in a wording starts another line. */
  wording: RpsWording;
  /** The moves that `nextInt(3)` gives as 0, 1 and 2. */
  mapping: readonly Move[];
  /** Whether `r`, `p` and `s` are moves. The reference takes `either` as `refused`. */
  lowerCase: "either" | "accepted" | "refused";
  tiesCount: boolean;
}

export const RPS_RULES: RpsRules = {
  wording: RPS_WORDING,
  mapping: MOVES,
  lowerCase: "either",
  tiesCount: true,
};

export type RpsTally = Record<"plays" | "player" | "computer", number>;

export const NO_ROUNDS: RpsTally = { plays: 0, player: 0, computer: 0 };

export function tallyAfter(tally: RpsTally, outcome: Outcome, { tiesCount }: RpsRules): RpsTally {
  return {
    plays: tally.plays + Number(tiesCount || outcome !== "tie"),
    player: tally.player + Number(outcome === "win"),
    computer: tally.computer + Number(outcome === "loss"),
  };
}

export function meansQuit(input: string): boolean {
  return input.toUpperCase() === "X";
}

export function* rpsGame(random: RandomSource, rules: RpsRules = RPS_RULES): Dialogue {
  const { wording } = rules;
  let [tally, lines] = [NO_ROUNDS, linesOf(wording.welcome)];
  for (;;) {
    const input = yield askForMove(lines, wording);
    lines = linesOf(fill(wording.echo, { input }));
    if (meansQuit(input)) return { lines: [...lines, ...linesOf(wording.goodbye)] };
    const move = rules.lowerCase === "accepted" ? input.toUpperCase() : input;
    if (!isMove(move)) continue;
    const computer = randomMove(random, rules.mapping);
    const outcome = outcomeOf(move, computer);
    tally = tallyAfter(tally, outcome, rules);
    lines.push(
      sayFilled(wording.choice, { move: computer }, "random"),
      say(wording[outcome], "rules"),
      ...linesOf(fill(wording.report, tally), "report"),
    );
  }
}

/** The question is a whole line, so the answer is typed below it. */
function askForMove(lines: Line[], { prompt }: RpsWording): Step {
  return { lines: [...lines, ...linesOf(prompt)], prompt: say("") };
}

function linesOf(text: string, check?: string): Line[] {
  return text.split("\n").map((line) => say(line, check));
}
