import type { SourceProgram } from "../../../build/locate.ts";
import { upTo } from "../../../judge/console/finding.ts";
import { masked } from "../../../judge/console/lines.ts";
import { codeOf } from "../../guessing/secrets.ts";
import { type Game, lastTurnOf } from "../play/game.ts";
import type { BasicSettings } from "../settings.ts";
import type { Observed, Trial } from "./trial.ts";

const CHECK = "level-up.prize";
const PRIZE =
  /prize|reward|award|gift|trophy|medal|jackpot|bonus|\bearn|receive|\b(won|win|get|got) (a|an|some|\$|\d)/i;
const NO_PRIZE = /\bno (prize|reward)|n't (get|win|earn)|\bnot (get|win|earn|quick|fast)|nothing/i;

/** A prize is what the quickest wins are told, and games of `slow` guesses are not. */
export function judgePrize(
  { bench }: Trial,
  all: readonly Observed[],
  { prizeMethod }: BasicSettings,
  slow: number,
): void {
  const { source } = bench.program;
  if (source && !mentions(source, prizeMethod)) {
    bench.found({
      check: CHECK,
      mistake: "no prize method",
      message: `There is no method ${prizeMethod}.`,
      hint: `Write ${prizeMethod}, and use it when a game is won in few guesses.`,
    });
    return;
  }
  const wins = all
    .flatMap(({ run, table }) =>
      table.games
        .filter(({ outcome }) => outcome === "won")
        .map((game) => ({ run, game, count: game.guesses.length })),
    )
    .sort((a, b) => a.count - b.count);
  const [quickest] = wins;
  if (!quickest) return;
  const slowLines = new Set(
    wins.filter(({ count }) => count >= slow).flatMap(({ game }) => linesOf(game)),
  );
  // With the method in the source, a prize in any words will do.
  const isPrize = (line: string): boolean =>
    !slowLines.has(line) &&
    !NO_PRIZE.test(line) &&
    (PRIZE.test(line) ||
      (source !== undefined && slowLines.size > 0 && !/guess|record|score|best/.test(line)));
  if (
    wins.some(
      ({ game, count }) => count <= Math.max(quickest.count, 2) && linesOf(game).some(isPrize),
    )
  ) {
    bench.saw(CHECK);
  } else if (quickest.count > 1) {
    bench.settle(CHECK, {
      status: "skipped",
      message: `No game could be won in fewer than ${quickest.count} guesses.`,
    });
  } else {
    bench.found({
      check: CHECK,
      mistake: "no prize",
      message: "A win on the first guess gets no prize that a slow win does not get too.",
      hint: "Show the prize when the count of guesses is below a limit, and only then.",
      run: {
        ...upTo(quickest.run, lastTurnOf(quickest.game)),
        name: "quick-and-slow",
        needsCase: true,
      },
    });
  }
}

function mentions(source: SourceProgram, method: string): boolean {
  const plain = (text: string): string => text.replaceAll("_", "").toLowerCase();
  return new RegExp(`\\b${plain(method)}\\b`).test(plain(codeOf(source)));
}

/** Without numbers or plurals, which differ between any two wins. */
function linesOf({ closing }: Game): string[] {
  return closing
    .map((line) =>
      masked(line)
        .toLowerCase()
        .replace(/\b(guess|tr[yi]|attempt|turn|time)\w*/g, "guess"),
    )
    .filter((line) => /\p{L}/u.test(line));
}
