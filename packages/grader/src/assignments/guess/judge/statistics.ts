import { FIGURES, type Figure, figuresOf, formatAverage, resultsStep } from "@autograder/core";
import { type Reading, winIn } from "../play/reader.ts";
import { explainFigure } from "./explain-figure.ts";
import { type Court, lastTurnOf, type Notes, type Observed } from "./observed.ts";
import { wordWithoutResults } from "./skipped-results.ts";

/** The turn that should hold the statistics, unless the run never got there. */
export function resultsTurn({ table, run }: Observed): number | undefined {
  const game = table.games.at(-1);
  const answer = game?.answers.at(-1);
  if (answer) return answer.outcome === "end" ? answer.turn : undefined;
  // A program that does not wait for an answer may still print them.
  return game?.outcome === "won" && run.ending.kind === "exit" ? lastTurnOf(game) : undefined;
}

export function judgeStatistics(observed: Observed, notes: Notes, court: Court): void {
  const { settings, habits, reader } = court;
  const { table } = observed;
  const turn = resultsTurn(observed);
  const { counts } = table;
  if (turn === undefined || counts.some((count) => count === 0 || count > settings.maxGuesses))
    return;
  if (table.games.some(({ outcome }) => outcome !== "won")) return;
  const word = habits.wordForResults && wordWithoutResults(observed, reader);
  if (word) {
    notes.add({
      check: "replay",
      mistake: "a no skips the statistics",
      message: `The statistics follow the answer "${habits.wordForResults}", but not the answer "${word}".`,
      hint: "Every answer that does not start with y or Y means no, so the statistics need no test of their own.",
      place: { turn, line: 0, expected: settings.wording.heading, isMissing: true },
    });
    return;
  }
  const { figures, lines } = notes.reading(turn);
  // Figures that follow from a wrong count, or from a wrong total, are no second mistake.
  const reported = table.games.map(
    (game) => winIn(notes.reading(lastTurnOf(game)))?.count ?? game.guesses.length,
  );
  const [right, consistent] = [figuresOf(counts, settings), figuresOf(reported, settings)];
  const [games, guesses] = [Number(figures.games?.text), Number(figures.guesses?.text)];
  const accepted = (figure: Figure): string[] => {
    const ofOwnTotals =
      figure === "average" && Number.isInteger(guesses) && Number.isInteger(games) && games > 0;
    return [
      right[figure],
      consistent[figure],
      ...(ofOwnTotals ? [formatAverage(guesses, games, settings.rounding, settings.decimals)] : []),
    ];
  };
  for (const figure of FIGURES) {
    const check = `stats.${figure}`;
    const printed = figures[figure];
    if (!printed && notes.isBroken(turn)) continue;
    notes.seen.add(check);
    // A total that is printed as "2.0" is right, and `format` takes its spelling.
    const value = figure === "average" ? printed?.text : printed?.text.replace(/\.0+$/, "");
    if (value !== undefined && accepted(figure).includes(value)) continue;
    // With no games counted there is nothing to divide by, and that mistake has been charged.
    if (printed && figure === "average" && games === 0) continue;
    const expected = resultsStep(counts, settings).lines.find((line) => line.check === check)?.text;
    const next = FIGURES.slice(FIGURES.indexOf(figure)).flatMap(
      (each) => figures[each]?.line ?? [],
    );
    const place = { turn, line: next[0] ?? lines.length - 1, expected, isMissing: !printed };
    const explained = explainFigure(figure, value, counts, settings);
    notes.add({
      check,
      ...explained,
      hint: commonHint(figure, figures, right) ?? explained.hint,
      place,
      figure: Number(value),
    });
  }
}

/** A hint for what only the figures together show. */
function commonHint(
  figure: Figure,
  figures: Reading["figures"],
  right: Record<Figure, string>,
): string | undefined {
  if (Object.keys(figures).length === 0)
    return "No statistics follow the last game. If a method prints them, check that main calls that method.";
  const other = FIGURES.find(
    (each) => figures[each]?.text === right[figure] && figures[figure]?.text === right[each],
  );
  return (
    other &&
    "This figure and another have changed places. Compare the order of the arguments with the order of the parameters."
  );
}
