import type { Finding } from "../../../judge/console/finding.ts";
import { swapsWinLines } from "./count.ts";
import { drawIgnoringConstant } from "./draw.ts";
import { oneSidedFinding, winsEarlyOnAWrongGuess } from "./false-wins.ts";
import type { Court, Observed } from "./observed.ts";
import { judgeSameEveryRun, patternFinding, secretsOf, variesBetweenRuns } from "./random.ts";
import { coverageFinding, unseenSecrets } from "./range.ts";
import { judgeRun } from "./run.ts";
import type { Trial } from "./trial.ts";

/** Fewer games than this say too little to pass a draw on. */
const FEWEST_SECRETS = 5;

/**
 * Puts what all the runs show on the bench, with each mistake charged once: a fixed secret is not
 * also out of range, nor is a draw that ignores the constant. Returns the findings of single runs.
 */
export async function attribute(
  trial: Trial,
  court: Court,
): Promise<{ finding: Finding; observed: Observed }[]> {
  const { bench } = court;
  const { observed: all, dial } = trial;
  const oneSided = oneSidedFinding(all);
  // Where wrong guesses win, the winning guesses are not the secrets, and nothing speaks against those.
  const knowsSecrets = !oneSided && !winsEarlyOnAWrongGuess(all);
  const pattern = knowsSecrets ? patternFinding(all, dial.usual) : undefined;
  const followsClock =
    pattern?.pattern === "repeats" && !bench.program.source && (await trial.variesWithTheClock());
  const isRandom = !pattern || followsClock;
  const isDrawnOnce = pattern?.pattern === "repeats" && variesBetweenRuns(all, dial.usual, court);
  const showsDraw = isRandom || isDrawnOnce;
  const ignoring =
    showsDraw && dial.name !== undefined ? drawIgnoringConstant(all, dial.usual) : undefined;
  const showsRange = ({ max }: Observed): boolean => showsDraw && (!ignoring || max === dial.usual);
  court.habits.swapsWinLines = swapsWinLines(all, court);

  const singles = all.flatMap((observed) => {
    const { findings, seen } = judgeRun(observed, court);
    bench.saw(...seen);
    return [...findings.values()]
      .filter(({ check }) => check !== "range" || showsRange(observed))
      .map((finding) => ({ finding, observed }));
  });
  const coverage =
    knowsSecrets && (!pattern || isDrawnOnce) ? coverageFindings(all.filter(showsRange)) : [];
  const wrongDraws = [...singles.map(({ finding }) => finding), ...coverage].some(
    ({ check }) => check === "range",
  );
  // A draw that misses a value has none left when the maximum is 1, and may crash there.
  const kept = singles.filter(
    ({ finding, observed }) =>
      !(
        wrongDraws &&
        finding.check === "exit" &&
        observed.max === 1 &&
        observed.run.turns.length === 1
      ),
  );
  for (const { finding } of kept) bench.found(finding);
  for (const finding of [oneSided, isRandom ? undefined : pattern, ignoring, ...coverage])
    if (finding) bench.found(finding);

  const secrets = all.filter(({ max }) => max > 1).flatMap(secretsOf);
  if (secrets.length >= FEWEST_SECRETS) bench.saw("random");
  if (!pattern && knowsSecrets) judgeSameEveryRun(all, dial.usual, court);
  const isCovered = all.some(
    (observed) => observed.max > 1 && unseenSecrets(secretsOf(observed), observed.max).length === 0,
  );
  if (isCovered || (showsDraw && secrets.length >= FEWEST_SECRETS)) bench.saw("range");
  else if (!showsDraw)
    bench.settle("range", {
      status: "blocked",
      message: "Not judged: secrets that are not random cannot show the range.",
    });
  if (
    dial.name !== undefined &&
    all.some(
      ({ max, table }) =>
        max !== dial.usual && (table.opening.banner || table.counts.some((count) => count > 0)),
    )
  )
    bench.saw("constant");
  return kept;
}

/** From the sampled runs alone: the others are too short, and may share one fixed seed. */
function coverageFindings(all: readonly Observed[]): Finding[] {
  const sampled = all.filter(({ run }) => run.name.startsWith("many-games"));
  const [first] = sampled;
  const finding = first && coverageFinding(sampled.flatMap(secretsOf), first);
  return finding ? [finding] : [];
}
