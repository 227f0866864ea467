import type { Finding } from "../../../judge/console/finding.ts";
import { secretsOf } from "./random.ts";
import { judgeRun } from "./run.ts";
import type { Observed, Trial } from "./trial.ts";

/** Plays the shortest games that the run's secrets allow, until one fails the same check. */
export async function shrink(finding: Finding, observed: Observed, trial: Trial): Promise<Finding> {
  const { name, seed } = observed.run;
  const secrets = secretsOf(observed);
  const [first, second] = secrets;
  if (first === undefined) return finding;
  const reached = observed.table.games.filter(
    ({ opening }) => opening < (finding.run?.turns.length ?? 0),
  ).length;
  const plans = [
    [[first]],
    [[first + 1, first]],
    ...(trial.habits.isSafe(first - 1) ? [[[first - 1, first]]] : []),
    ...(second === undefined
      ? []
      : [
          [[first], [second]],
          [[first + 1, first], [second]],
        ]),
    ...(reached > 2 ? [secrets.slice(0, reached).map((secret) => [secret])] : []),
  ];
  for (const scripts of plans) {
    if (scripts.flat().length + scripts.length >= (finding.run?.turns.length ?? 0)) continue;
    const tried = await trial.play({ name, seed, isListed: false }, async (table) => {
      for (const script of scripts) if (!(await table.play({ script }))) return;
    });
    const again =
      tried && judgeRun(tried, trial).findings.find(({ check }) => check === finding.check);
    if (again) return again;
  }
  return finding;
}
