import type { Bench } from "../../../judge/console/bench.ts";
import { type Finding, type Run, upTo } from "../../../judge/console/finding.ts";
import { qualifiedName } from "../form.ts";
import { Cases, shuffled } from "../judge/cases.ts";
import { computerMoves, type Match, moveIn } from "../round.ts";
import type { RpsSettings } from "../settings.ts";
import { judgeHeaders, takesGenerator } from "./api.ts";
import { Probe } from "./probe.ts";
import { type Mishap, Sitting } from "./sitting.ts";

/** Two independent generators agree on 3 x this many moves with a chance of 3^-30. */
const TIMES_EACH_MOVE = 10;

interface Game {
  seed: number;
  inputs: readonly string[];
}

export async function judgeClass(bench: Bench, settings: RpsSettings): Promise<void> {
  const name = qualifiedName(bench.program.source?.files[0]?.text ?? "");
  let headers: string | undefined;
  /** Plays games one after another in one run, each with a new object. */
  const playGames = async (title: string, games: Game[], isListed: boolean): Promise<Match[]> => {
    const setup = { seed: games[0]?.seed ?? 0, constants: {} };
    const run = await bench[isListed ? "play" : "probe"](title, setup, async (talk) => {
      const probe = new Probe(talk);
      const [loaded] = await probe.ask(`load ${name}`);
      headers ??= loaded?.text;
      const sittings: Sitting[] = [];
      for (const { seed, inputs } of games)
        if (probe.isReady) sittings.push(await new Sitting(probe, settings).play(seed, inputs));
      await probe.end();
      if (probe.hasOwnOutput)
        bench.warn(
          "The class prints text of its own. That costs nothing here, but the driver is meant to do all the printing.",
        );
      return sittings;
    });
    return run?.result.map((sitting) => matchOf(sitting, run, bench)) ?? [];
  };
  const cases = new Cases(bench, settings, async (title, seed, inputs, isListed) =>
    (await playGames(title, [{ seed, inputs }], isListed)).at(0),
  );
  await cases.playAll();
  if (
    bench.wants("seeds") &&
    takesGenerator(headers ?? "new;;Random;") &&
    !bench.findingFor("random")
  ) {
    const [seed, inputs] = [bench.seedFor("seeds"), shuffled(TIMES_EACH_MOVE)];
    const games = [
      { seed, inputs },
      { seed, inputs: inputs.toReversed() },
      { seed: bench.seedFor("other"), inputs },
    ];
    const finding = judgeSeeds(await playGames("seeds", games, true));
    if (finding) bench.found(finding);
  }
  if (headers === undefined) return;
  bench.saw("api");
  const finding = judgeHeaders(headers);
  if (finding) bench.found(finding);
}

function matchOf({ turns, rounds, opening, mishaps }: Sitting, played: Run, bench: Bench): Match {
  const run = { ...played, turns };
  const findings: Finding[] = [];
  // The first of each kind is enough, and a stack trace is costly to read.
  const firsts = mishaps.filter(
    ({ call }, index) => mishaps.findIndex((each) => each.call === call) === index,
  );
  for (const mishap of firsts) {
    const breakdown = breakdownOf(mishap, upTo(run, mishap.turn), bench);
    const round = rounds.find(({ turn }) => turn === mishap.turn);
    if (round) round.breakdown = breakdown;
    else findings.push(breakdown);
  }
  const lingers = mishaps.every(({ trace }) => trace !== undefined) && bench.endingOf(run);
  if (lingers) findings.push(lingers);
  const misspelt = rounds.find(
    ({ choice }) => moveIn(choice?.text) && moveIn(choice?.text) !== choice?.text,
  );
  if (misspelt) {
    const text = misspelt.choice?.text;
    findings.push({
      check: "api",
      mistake: "move spelt differently",
      message: `getComputerChoice returned ${JSON.stringify(text)}, but the driver has to print "${moveIn(text)}".`,
      hint: "A move is one capital letter.",
      run: upTo(run, misspelt.turn),
    });
  }
  return {
    run,
    opening,
    rounds,
    findings,
    seen: played.ending.kind === "exit" && rounds.length > 0 ? ["exit"] : [],
  };
}

function breakdownOf({ call, trace }: Mishap, run: Run, bench: Bench): Finding {
  const ending =
    trace === undefined
      ? run.ending
      : ({ kind: "exit", code: 1, signal: null, stderr: trace } as const);
  const found = bench.endingOf({ ...run, ending });
  if (found?.mistake === "never ends")
    return { ...found, run, message: `${call} never returned, and was stopped.` };
  if (found)
    return {
      ...found,
      run,
      message: found.message.replace(/^The program/, `In ${call}, the program`),
    };
  const reads = ending.kind === "left";
  return {
    check: "exit",
    mistake: reads ? "class reads input" : "class ends the program",
    message: `${call} ${reads ? "waits for input of its own" : "ends the whole program"}.`,
    hint: "The driver reads all input, and decides when to stop. Your methods get what they need as parameters, and return.",
    run,
  };
}

/** The matches are: one seed, that seed against other moves of the player, and another seed. */
function judgeSeeds(matches: Match[]): Finding | undefined {
  const [first, again, other] = matches.map((match) => computerMoves(match).join(" "));
  const run = matches[0] && { ...matches[0].run, needsCase: true };
  if (
    !first ||
    !matches.every((match) => computerMoves(match).length === 3 * TIMES_EACH_MOVE) ||
    other === undefined
  )
    return undefined;
  const hint =
    "Draw every move from the Random that the constructor is given, and from nothing else.";
  const start = (moves = ""): string => `${moves.slice(0, 19)} ...`;
  if (first !== again) {
    const message = `Two games were given generators with the same seed, but the computer played ${start(first)} in one and ${start(again)} in the other.`;
    return { check: "random", mistake: "generator is not used", message, hint, run };
  }
  if (first !== other) return undefined;
  const message = `Two games were given generators with different seeds, but the computer played ${start(first)} in both.`;
  return { check: "random", mistake: "generator is not used", message, hint, run };
}
