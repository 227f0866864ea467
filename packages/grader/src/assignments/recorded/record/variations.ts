import { type Transcript, transcriptInputs, transcriptText } from "@autograder/core";
import type { Constants } from "../../../engine/assignment.ts";
import { UsageError } from "../../../errors.ts";
import type { Bench } from "../../../judge/console/bench.ts";
import { shapeOf } from "../../../judge/replay/line-text.ts";
import { logName } from "../../../logs/generate.ts";
import { formatInputs } from "../../../logs/inputs.ts";
import type { Log } from "../../../logs/log.ts";
import { take } from "./solution.ts";

/** How many seeds are tried for one list of inputs, and how many logs come of it. */
const SEEDS = { cheap: 200, costly: 25, beforeGivingUp: 5 };
const LOGS = { least: 3, most: 8 };

/** The first seed from `seed` on for which the inputs are just what the solution asks for. */
export async function firstFit(
  bench: Bench,
  seed: number,
  constants: Constants,
  inputs: readonly string[],
): Promise<Omit<Log, "name">> {
  const problems: string[] = [];
  for (const each of seedsFrom(seed, bench)) {
    const taken = await take(bench, { seed: each, constants }, inputs);
    if ("transcript" in taken) return { seed: each, constants, ...taken };
    problems.push(taken.problem);
    if (taken.isRunaway) break;
  }
  throw new UsageError(
    `Cannot record the solution with --inputs "${formatInputs(inputs)}". ${problems[0]} Each word is one line of input. If the inputs depend on chance, leave out --inputs and play it yourself.`,
  );
}

/** The same inputs with other seeds: a few that differ at all, then those that bring out a new line. */
export async function otherSeeds(
  bench: Bench,
  first: Log,
  prefix: string,
  shapes: Set<string>,
): Promise<Log[]> {
  const { constants } = first;
  const texts = new Set([transcriptText(first.transcript)]);
  const logs: Log[] = [];
  const learn = (transcript: Transcript): boolean => {
    const known = shapes.size;
    for (const { output } of transcript)
      for (const line of output.join("").split("\n")) shapes.add(shapeOf(line));
    return shapes.size > known;
  };
  learn(first.transcript);
  for (const seed of seedsFrom(first.seed, bench).slice(1)) {
    const taken = await take(bench, { seed, constants }, transcriptInputs(first.transcript));
    if ("problem" in taken && taken.isRunaway) break;
    if ("problem" in taken || texts.has(transcriptText(taken.transcript))) continue;
    texts.add(transcriptText(taken.transcript));
    if (learn(taken.transcript) || logs.length + 1 < LOGS.least)
      logs.push({ name: `${prefix}-seed${seed}`, seed, constants, ...taken });
    if (logs.length + 1 === LOGS.most) break;
  }
  return logs;
}

/** For each run, a log in which this value of a constant makes a difference. */
export async function otherValue(
  bench: Bench,
  runs: readonly Log[],
  change: Constants,
): Promise<Log[]> {
  const logs: Log[] = [];
  for (const run of runs) {
    const inputs = transcriptInputs(run.transcript);
    const constants = { ...run.constants, ...change };
    for (const seed of seedsFrom(run.seed, bench).slice(0, SEEDS.beforeGivingUp)) {
      const taken = await take(bench, { seed, constants }, inputs);
      if ("problem" in taken && taken.isRunaway) return logs;
      if ("problem" in taken) continue;
      const usual = await take(bench, { seed, constants: run.constants }, inputs);
      if (JSON.stringify(usual) === JSON.stringify(taken)) continue;
      logs.push({
        name: `${run.name.split("-")[0]}-${logName(seed, change)}`,
        seed,
        constants,
        ...taken,
      });
      break;
    }
  }
  return logs;
}

/** Neighbouring seeds start `java.util.Random` with nearly the same number, so these are spread out. */
function seedsFrom(first: number, { program }: Bench): number[] {
  const length = program.runner.isCheap ? SEEDS.cheap : SEEDS.costly;
  return Array.from({ length }, (_, index) => first + index * 1237);
}
