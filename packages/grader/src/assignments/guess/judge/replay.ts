import { meansYes } from "@autograder/core";
import { waitsForMore } from "../../../judge/console/ending.ts";
import type { Finding } from "../../../judge/console/finding.ts";
import type { Answer } from "../play/played-game.ts";
import { type Court, lastTurnOf, type Notes, type Observed } from "./observed.ts";

const RULE =
  "Only the first letter of the answer matters: y or Y means yes, and anything else means no.";

/** Judges how answers were taken and how the run ended, since one can cause the other. */
export function judgeReplayAndExit(
  { table, run }: Observed,
  notes: Notes,
  { bench, habits, settings }: Court,
): void {
  const fail = (mistake: string, message: string, hint: string, place?: Finding["place"]): void =>
    notes.add({ check: "replay", mistake, message, hint, place });
  const answers = table.games.flatMap((game) => game.answers);
  for (const { word, turn, outcome } of answers) {
    const { banner, lines } = notes.reading(turn);
    const line =
      banner?.line ??
      Math.max(
        0,
        lines.findIndex((text) => text.trim() !== ""),
      );
    if (outcome === "game" || outcome === "end") notes.seen.add("replay");
    if (outcome === "silence") notes.add(waitsForMore(run, turn));
    else if (outcome === "asked again")
      fail("answer refused", `The program did not accept the answer "${word}".`, RULE, {
        turn,
        line,
      });
    else if (outcome === "game" && !meansYes(word))
      fail(
        "a no starts a game",
        `The answer "${word}" started a new game, but it does not start with y or Y.`,
        RULE,
        { turn, line, expected: settings.wording.heading },
      );
    else if (outcome === "end" && meansYes(word))
      fail(
        "a yes ends the program",
        `The answer "${word}" starts with ${word[0]}, but no new game began.`,
        RULE,
        { turn, line, expected: "(a new game)" },
      );
  }

  const game = table.games.at(-1);
  const isFinished = game?.outcome === "won" || game?.outcome === "ended";
  const ending = bench.endingOf(run);
  const last = answers.at(-1);
  notes.seen.add("exit");
  if (
    ending &&
    last &&
    isLeftoverOf(last, run.turns.length - 1) &&
    habits.hasWorked(meansYes(last.word) ? "y" : "n") &&
    !habits.hasWorked(last.word)
  ) {
    notes.add({
      ...ending,
      check: "replay",
      mistake: "trouble with a longer answer",
      hint: `An answer of one letter works, but "${last.word}" does not. The whole word has to be read, whatever it is.`,
    });
  } else if (ending) {
    notes.add(ending);
  } else if (run.ending.kind === "left" && last?.outcome === "end") {
    notes.add(waitsForMore(run));
  } else if (isFinished && game.answers.length === 0 && bench.program.runner.patience.hasTime()) {
    const { asksAgain } = notes.reading(lastTurnOf(game));
    if (asksAgain && run.ending.kind === "exit")
      fail(
        "does not wait for the answer",
        "The program asks whether to play again, but does not wait for the answer.",
        "Reading a number leaves the rest of its line unread, and a read of a whole line then takes that.",
      );
    else if (!asksAgain)
      fail(
        "never asks",
        "After a game, the program does not ask whether to play again.",
        "The question follows every game, and its answer decides what happens next.",
      );
  } else if (run.ending.kind === "exit" && game?.outcome === "cut short") {
    notes.add({
      check: "exit",
      mistake: "ends too soon",
      message: "The program ended before the secret was guessed.",
      hint: "A game goes on until the secret is guessed, however long that takes.",
    });
  }
}

/** Trouble straight after an answer that is more than a letter, as when the rest is left unread. */
function isLeftoverOf({ word, turn }: Answer, lastTurn: number): boolean {
  return turn === lastTurn && word.length > 1;
}
