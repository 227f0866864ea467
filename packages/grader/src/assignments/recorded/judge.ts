import { UsageError } from "../../errors.ts";
import type { Bench } from "../../judge/console/bench.ts";
import type { Finding } from "../../judge/console/finding.ts";
import { replayer } from "../../judge/replay/differences.ts";
import type { Log } from "../../logs/log.ts";
import { changedIn, findConstants, waysToSet } from "./constants.ts";
import type { Phrasebook } from "./phrasebook.ts";
import { type Reader, type Reading, readRun } from "./read-run.ts";
import { lineMatcher, matchesLog, type RecordedSettings } from "./settings.ts";

/** Replays every log. The plain ones go first, so that the others are charged only with what is new. */
export async function judgeRecorded(
  bench: Bench,
  { logs, constants: usual, claims }: RecordedSettings,
  phrasebook: Phrasebook,
): Promise<void> {
  const { assignment, options } = bench.context;
  if (options.inputs)
    throw new UsageError(
      `${assignment.id} knows only the inputs in its logs. Name one with --case.`,
    );
  bench.reproducesByInputs = false;
  const matchers = claims.map(({ id, lines = [] }) => ({ id, matches: lineMatcher(lines) }));
  const checkOf = (text: string): string =>
    matchers.find(({ matches }) => matches(text))?.id ?? "results";
  const reader = { bench, phrasebook, checkOf };
  const names = findConstants(bench, usual);
  const ownerOf = ({ name }: Log): string | undefined =>
    claims.find((claim) => matchesLog(claim.logs, name))?.id;
  const rank = (log: Log): number =>
    ownerOf(log) ? 2 : Math.min(1, changedIn(log.constants, usual).length);
  const isOn = (id: string): boolean => assignment.checks.some((check) => check.id === id);
  if (!logs.some((log) => rank(log) === 1)) bench.saw("constant");
  const spoilt = new Set<string>();
  for (const log of logs.toSorted((a, b) => rank(a) - rank(b))) {
    const [owner, changed] = [ownerOf(log), changedIn(log.constants, usual)];
    const charged = owner ?? (changed.length > 0 ? "constant" : undefined);
    if (!bench.wants(log.name) || (charged && !isOn(charged))) continue;
    const reading = await replay(log, waysToSet(log.constants, usual, names), reader);
    if (owner) {
      if (reading) noteOwned(reading, owner, bench);
      if (!reading || reading.fault) spoilt.add(owner);
    } else if (changed.length > 0) noteChanged(reading, log, changed, bench);
    else if (reading) note(reading, bench);
  }
  for (const id of spoilt)
    bench.settle(id, { status: "blocked", message: "Not judged: an earlier failure hides it." });
}

/** `undefined` if the log could not be played. Of several ways to set constants, one that fits counts. */
async function replay(
  log: Log,
  ways: Log["constants"][],
  reader: Reader,
): Promise<Reading | undefined> {
  const { name, seed, transcript } = log;
  const { bench } = reader;
  let [constants] = ways;
  for (const way of ways.length > 1 ? ways : []) {
    const tried = await bench.probe(name, { seed, constants: way }, replayer(transcript));
    if (tried && !readRun(log, tried, reader).fault) constants = way;
  }
  const run = constants && (await bench.play(name, { seed, constants }, replayer(transcript)));
  bench.describeCase(name, { mode: "replay" });
  return run && readRun(log, run, reader);
}

function note({ wording, fault, shown, isFollowed }: Reading, bench: Bench): void {
  bench.saw("exit", ...shown, ...(isFollowed ? ["format"] : []));
  for (const finding of [wording, fault]) if (finding) bench.found(finding);
}

function noteChanged(
  reading: Reading | undefined,
  log: Log,
  changed: string[],
  bench: Bench,
): void {
  const names = changed.join(" and ");
  const hint = `Declare ${names} once, outside every method, and use the name wherever that number is needed.`;
  if (!reading) {
    if (bench.program.runner.patience.exhaustion) return;
    const message = `The program could not be tried with another value of ${names}: it has no such constant, or then does not compile.`;
    bench.found({ check: "constant", mistake: "no constant", message, hint });
    return;
  }
  const { fault } = reading;
  if (fault && !bench.program.source) {
    const message = `The program ignores ${names}. To have this checked, read it from the environment variable of that name.`;
    bench.settle("constant", { status: "skipped", message });
    bench.describeCase(log.name, { status: "skipped" });
    return;
  }
  if (reading.isFollowed) bench.saw("constant");
  const values = changed.map((name) => `${name} set to ${log.constants[name]}`).join(" and ");
  const isNew = fault && !bench.findingFor(fault.check);
  const message = `With ${values}: ${fault?.message}`;
  const blamed = isNew
    ? { ...fault, check: "constant", mistake: "ignores the constant", message, hint }
    : fault;
  note({ ...reading, fault: blamed }, bench);
}

/** No other check may show a hidden log, so the check that owns it takes all that is new in it. */
function noteOwned({ wording, fault }: Reading, owner: string, bench: Bench): void {
  const isHidden = bench.context.assignment.checks.some(({ id, hidden }) => id === owner && hidden);
  const isKnown = ({ check }: Finding): boolean =>
    ["format", "exit"].includes(check) && bench.findingFor(check) !== undefined;
  bench.saw(owner);
  if (wording && !isKnown(wording)) bench.found(isHidden ? { ...wording, check: owner } : wording);
  if (fault && !isKnown(fault)) bench.found({ ...fault, check: owner });
}
