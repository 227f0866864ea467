import type { Bench } from "../../../judge/console/bench.ts";
import { type Finding, upTo } from "../../../judge/console/finding.ts";
import {
  comparesStringsByIdentity,
  STRING_EQUALITY_HINT,
} from "../../../judge/console/string-equality.ts";
import { type Answer, isHeeded, lastTurnOf } from "../play/game.ts";
import type { Reply } from "../play/questions.ts";
import type { Observed, Trial } from "./trial.ts";

/** No question, and nothing after the number of guesses. */
const ENDS_WITH_THE_COUNT =
  /^(?![\s\S]*\bagain\b)[^?]*\b\d+ (guess(es)?|try|tries|attempts?)[.!]*\s*$/i;
const MOST_RUNS = 20;
const MOST_SETUP_TRIES = 6;
const MOST_BREAKDOWNS = 3;
/** A crash that only says that the program wanted another kind of word. */
const WRONG_KIND = /InputMismatch|NumberFormat|ValueError/;

/**
 * Finds the words that the program takes for yes and for no. Returns the runs to judge: the last
 * one, and for an answer that no word gives, the first try at it.
 */
export async function learnAnswers(trial: Trial, isListed: boolean): Promise<Observed[]> {
  const { bench, habits } = trial;
  const firstTries = new Map<Reply, Observed>();
  const kept: Observed[] = [];
  for (let count = 0; count < MOST_RUNS && kept.length < MOST_BREAKDOWNS; count++) {
    const setup = { name: "replay", seed: bench.seedFor("replay", kept.length), isListed };
    const observed = await trial.play(setup, trial.games(2));
    if (!observed) break;
    const { run, table } = observed;
    if (table.wasTurnedAway && count < MOST_SETUP_TRIES) continue;
    const last = table.answers.at(-1);
    const isRefused =
      last &&
      !isHeeded(last) &&
      (last.outcome !== "breakdown" ||
        run.ending.kind === "output" ||
        (run.ending.kind === "exit" && WRONG_KIND.test(run.ending.stderr)));
    if (last && isRefused) {
      habits.refused[last.reply].add(last.word);
      const first = firstTries.get(last.reply) ?? observed;
      firstTries.set(last.reply, first);
      if (habits.wordFor(last.reply, table.question) === undefined) kept.push(first);
      continue;
    }
    if (last?.outcome === "breakdown" && last.reply === "yes") habits.breaksOnYes = true;
    kept.push(observed);
    // One game that breaks down may be a rare secret's doing.
    if (table.games[0]?.sequel !== undefined) break;
  }
  return kept;
}

export function judgeReplay({ run, table }: Observed, { program }: Bench): Finding | undefined {
  const found = (turn: number, mistake: string, message: string, hint: string): Finding => ({
    check: "replay",
    mistake,
    message,
    hint,
    run: { ...upTo(run, turn), needsCase: run.name !== "inputs" },
  });
  for (const [index, game] of table.games.entries()) {
    const [turn, after] = [lastTurnOf(game), `After game ${index + 1}`];
    if (game.sequel === "end" && game.outcome === "won")
      return found(
        turn,
        "never asks",
        `${after} the program ends, without asking whether to play again.`,
        "A second loop, around the whole game, has to ask after every game.",
      );
    if (game.sequel === "question, then end")
      return found(
        turn,
        "does not wait for the answer",
        `${after} the program asks whether to play again, but ends without waiting for the answer.`,
        "Reading a number leaves the end of its line unread. A read of a whole line then gets that empty rest.",
      );
    if (game.sequel === "question" && ENDS_WITH_THE_COUNT.test(run.turns[turn]?.output ?? ""))
      return found(
        turn,
        "waits without asking",
        `${after} the program waits for input, but has not asked whether to play again.`,
        "Print the question before you read its answer.",
      );
    if (game.sequel === "new game")
      return found(
        turn,
        "never asks",
        `${after} another game starts, and nobody was asked.`,
        "Ask after every game, and let the answer decide whether the outer loop goes on.",
      );
  }
  const [, second, ...later] = table.games;
  if (
    second?.outcome === "skipped" &&
    later.every(({ outcome }) => outcome === "skipped") &&
    later.length > 0
  )
    return found(
      second.opening,
      "no new game",
      "After a yes, the next game is over before any guess was typed.",
      "Whatever ended the first game's loop has to be set back before the next game.",
    );
  const ignored = table.answers.find(
    (answer) => !isHeeded(answer) && answer.outcome !== "breakdown",
  );
  return (
    ignored && found(ignored.turn, ...describe(ignored, comparesStringsByIdentity(program.source)))
  );
}

function describe(
  { reply, word, outcome }: Answer,
  comparesByIdentity: boolean,
): [mistake: string, message: string, hint: string] {
  const what = {
    game: "another game starts",
    end: "the program ends",
    "asked again": "the program only waits for another answer",
    breakdown: "",
  }[outcome];
  return [
    reply === "yes" ? "yes is not taken" : "no is not taken",
    `After the answer "${word}", ${what}.`,
    outcome === "asked again"
      ? "Read the answer once, and set back whatever ended the last game before the next one starts."
      : comparesByIdentity
        ? STRING_EQUALITY_HINT
        : "Look at how the answer is compared, and at the outer loop's condition.",
  ];
}
