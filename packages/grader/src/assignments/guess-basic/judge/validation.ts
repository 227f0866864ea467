import { upTo } from "../../../judge/console/finding.ts";
import { type Guess, lastTurnOf } from "../play/game.ts";
import { wordsOf } from "../play/habits.ts";
import { rangeIn } from "../play/reading.ts";
import type { Observed, Trial } from "./trial.ts";

const FAR = 1_000_000;
/** Tried last, and forgiven if it ends the game. */
const MAY_QUIT = -1;

/** Tries a guess on each side of the range. Whatever goes wrong here costs only the bonus. */
export async function judgeValidation(trial: Trial, all: readonly Observed[]): Promise<void> {
  const { bench, habits } = trial;
  const games = all.flatMap(({ table }) => table.games);
  const [first] = games;
  const { seen } = habits;
  if (!first || !seen) return;
  const usual = games
    .flatMap(({ guesses }) => guesses.slice(0, -1))
    .filter(({ value }) => value >= seen.low && value <= seen.high);
  const usualReplies = new Set(usual.map(({ reading }) => wordsOf(reading)));
  const usualComplaints = new Set(
    usual.filter(({ reading }) => reading.hint).flatMap(({ reading }) => reading.complaints),
  );
  const isRefused = ({ reading }: Guess): boolean =>
    reading.complaints.some((line) => !usualComplaints.has(line) || !reading.hint) ||
    (!reading.hint && !usualReplies.has(wordsOf(reading)));
  let { stated } = first;
  // -1 and 0 often mean "quit", and a range that is called 1 to 10 often starts at 0.
  const below = Math.min(stated?.low ?? 0, seen.low, 0) - 2;
  const outside = (): number[] => (stated ? [Math.max(stated.high, seen.high) + 1] : []);
  for (
    let script = [...outside(), seen.high + FAR, below, ...(below === -2 ? [MAY_QUIT] : [])];
    script.length > 0;
  ) {
    const setup = { name: "out-of-range", seed: bench.seedFor("out-of-range"), isListed: true };
    const observed = await trial.play(setup, (table) => table.play({ script }));
    const game = observed?.table.games[0];
    if (!observed || !game) return;
    const tried = game.guesses.filter(({ value }) => script.includes(value));
    const endsGame = ({ turn }: Guess): boolean =>
      turn === lastTurnOf(game) && game.outcome !== "unwinnable";
    const taken = tried.find((guess) =>
      endsGame(guess) ? guess.value !== MAY_QUIT : !isRefused(guess),
    );
    if (taken) {
      bench.found({
        check: "level-up.validation",
        mistake: "guess out of range is taken",
        message: `The guess ${taken.value} is out of range, but ${endsGame(taken) ? "it ends the game" : "it is treated like any other"}.`,
        hint: "Test both ends of the range before you compare a guess with the secret, and ask again.",
        run: { ...upTo(observed.run, taken.turn), needsCase: true },
      });
      bench.describeCase(setup.name, { status: "skipped", note: "only for the bonus" });
      return;
    }
    bench.saw("level-up.validation");
    // A refusal may be the first to name the range, whose very edge is then tried.
    const wasStated = stated !== undefined;
    stated ??= rangeIn(tried[0]?.reading.lines.join("\n") ?? "");
    script = wasStated ? [] : outside();
  }
}
