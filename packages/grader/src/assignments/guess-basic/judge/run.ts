import type { Finding } from "../../../judge/console/finding.ts";
import { isHeeded } from "../play/game.ts";
import { judgeCount } from "./count.ts";
import { CONTRADICTION, judgeHints } from "./hints.ts";
import { judgeReplay } from "./replay.ts";
import type { Observed, Trial } from "./trial.ts";

/** All that one run shows by itself: the first mistake for each check, and which checks it shows. */
export function judgeRun(
  observed: Observed,
  { bench, habits }: Trial,
): { findings: Finding[]; seen: string[] } {
  const { run, table } = observed;
  const first = (
    judge: (game: (typeof table.games)[number]) => Finding | undefined,
  ): Finding | undefined => {
    for (const game of table.games) {
      const finding = judge(game);
      if (finding) return finding;
    }
    return undefined;
  };
  const hints = table.games.flatMap((game) => judgeHints(observed, game, habits) ?? []);
  const findings = [
    bench.endingOf(run) ?? endsMidGame(observed),
    hints.find(({ mistake }) => mistake === CONTRADICTION) ?? hints[0],
    first((game) => judgeCount(observed, game, habits)),
    judgeReplay(observed, bench),
  ].filter((finding) => finding !== undefined);
  const wins = table.games.filter(({ outcome }) => outcome === "won");
  const shown = {
    // A program that never takes a no has lost `replay` for it.
    exit: run.ending.kind === "exit" || table.games.at(-1)?.sequel !== undefined,
    hints: wins.some(({ guesses }) => guesses.length > 1),
    count: wins.length > 0,
    replay: table.answers.some((answer) => answer.reply === "yes" && isHeeded(answer)),
  };
  return {
    findings,
    seen: Object.entries(shown).flatMap(([check, isShown]) => (isShown ? check : [])),
  };
}

function endsMidGame({ run, table }: Observed): Finding | undefined {
  const [game] = table.games;
  if (run.ending.kind !== "exit" || game?.outcome !== "cut short" || game.guesses.length > 0)
    return undefined;
  return {
    check: "exit",
    mistake: "ends early",
    message: "The program ended before it took a single guess.",
    hint: "Check that main reaches the game, and that the loop's condition is true at the start.",
    run,
  };
}
