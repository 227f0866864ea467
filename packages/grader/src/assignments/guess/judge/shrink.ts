import { meansYes } from "@autograder/core";
import type { Finding } from "../../../judge/console/finding.ts";
import { followScript, type ScriptedGame } from "../play/script.ts";
import { type Court, type Observed, secretOf } from "./observed.ts";
import { judgeRun } from "./run.ts";
import type { Trial } from "./trial.ts";

/** For one check. Counts, not time, so that the same program always gets the same report. */
const BUDGET = { cheapRuns: 80, costlyRuns: 24, inputs: 12_000 };
/** The lengths of the games to try first, shortest first. */
const TINY = [[1], [2], [3], [1, 1], [1, 2], [2, 1], [1, 1, 1], [1, 1, 2], [1, 1, 1, 2]];

/** A game by how far each wrong guess lies from the secret, so that it can be moved to another secret. */
interface GameShape {
  misses: number[];
  word: string | undefined;
}

/** Plays ever shorter games with the same secrets, and returns the last that still fails the check. */
export async function shrink(
  finding: Finding,
  origin: Observed,
  trial: Trial,
  court: Court,
): Promise<Finding> {
  const secrets = origin.table.games.map(secretOf);
  const { bound } = origin.table;
  let shapes: GameShape[] = origin.table.games.map(({ guesses, answers }, index) => ({
    misses: guesses.slice(0, -1).map((guess) => guess - (secrets[index] ?? 0)),
    word: answers[0]?.word,
  }));
  let best = finding;
  let runs = court.bench.program.runner.isCheap ? BUDGET.cheapRuns : BUDGET.costlyRuns;
  let inputs = BUDGET.inputs;
  const tried = new Set<string>();

  const stillFails = async (candidate: GameShape[]): Promise<boolean> => {
    const script = candidate.map((shape, index) => scriptFor(shape, secrets[index], bound));
    const length = script.reduce((sum, { guesses }) => sum + guesses.length + 1, 0);
    const key = JSON.stringify(script);
    if (
      runs <= 0 ||
      length > inputs ||
      length >= (best.run?.turns.length ?? 0) - 1 ||
      tried.has(key)
    )
      return false;
    tried.add(key);
    [runs, inputs] = [runs - 1, inputs - length];
    const played = await trial.play(
      origin.run.name,
      origin.run.seed,
      origin.max,
      (table) => followScript(table, script),
      false,
    );
    const found = played && judgeRun(played, court).findings.get(finding.check);
    if (!found?.run || found.run.turns.length >= (best.run?.turns.length ?? 0)) return false;
    [best, shapes] = [found, candidate];
    return true;
  };

  const blamed = origin.table.games.findLastIndex(
    ({ opening }) => opening <= (finding.place?.turn ?? Number.POSITIVE_INFINITY),
  );
  for (const candidate of firstCandidates(shapes, blamed, finding, secrets.length))
    if (await stillFails(candidate)) break;
  for (let improved = true; improved && runs > 0; ) {
    improved = false;
    for (const candidate of reductions(shapes)) {
      improved = await stillFails(candidate);
      if (improved) break;
    }
  }
  return best;
}

function* firstCandidates(
  shapes: GameShape[],
  blamed: number,
  finding: Finding,
  known: number,
): Generator<GameShape[]> {
  const words = [shapes[blamed - 1]?.word, shapes[blamed]?.word];
  const yes = words.find((word) => word !== undefined && meansYes(word));
  const no = words.findLast((word) => word !== undefined && !meansYes(word));
  // A figure that is too small, as a best game that starts at 100, says how long a game has to be.
  const { figure = 0 } = finding;
  const longer =
    Number.isInteger(figure) && figure > 0 && figure < BUDGET.inputs ? [[figure + 1]] : [];
  for (const lengths of [...TINY, ...longer].filter(({ length }) => length <= known)) {
    for (const miss of finding.check === "hints" || finding.check === "format" ? [-1, 1] : [-1]) {
      const isWordAtFault = finding.check === "replay" || finding.check === "exit";
      yield lengths.map((length, index) => ({
        misses: Array<number>(length - 1).fill(miss),
        word:
          index < lengths.length - 1
            ? (yes ?? "y")
            : isWordAtFault
              ? (shapes[blamed]?.word ?? no)
              : undefined,
      }));
    }
  }
  const upToBlamed = shapes.slice(0, blamed + 1);
  yield ended(upToBlamed.slice(-1));
  yield ended(
    upToBlamed.map((shape, index) => (index < blamed ? { ...shape, misses: [] } : shape)),
  );
  yield ended(upToBlamed);
}

function* reductions(shapes: GameShape[]): Generator<GameShape[]> {
  const shortened = (keep: (misses: number[]) => number[]): GameShape[] =>
    shapes.map((shape) => ({ ...shape, misses: keep(shape.misses) }));
  // One long game among games of one guess keeps the total, and with it the average.
  const total = shapes.flatMap(({ misses }) => misses).length;
  for (const kept of [1, 2, 3, 5, 7, total % shapes.length].filter(
    (count) => count < total && shapes.length > 1,
  )) {
    yield shapes.map((shape, index) => ({
      ...shape,
      misses: index === 0 ? Array<number>(kept).fill(-1) : [],
    }));
  }
  yield shortened((misses) => misses.slice(0, Math.floor(misses.length / 4)));
  for (let size = Math.floor(shapes.length / 2); size > 0; size = Math.floor(size / 2)) {
    for (let start = 0; start + size <= shapes.length; start += size)
      yield ended(shapes.toSpliced(start, size));
  }
  for (const [index, shape] of shapes.entries()) {
    const { length } = shape.misses;
    const cuts = [
      [0, 0],
      [0, 1],
      [length - 1, length],
      [0, length >> 1],
      [length >> 1, length],
      [1, length],
      [0, length - 1],
    ];
    for (const [from, to] of length > 0 ? cuts : [])
      yield shapes.with(index, { ...shape, misses: shape.misses.slice(from, to) });
  }
}

function ended(shapes: GameShape[]): GameShape[] {
  const last = shapes.at(-1);
  return last?.word !== undefined && meansYes(last.word)
    ? shapes.with(-1, { ...last, word: undefined })
    : shapes;
}

function scriptFor(
  { misses, word }: GameShape,
  secret: number | undefined,
  bound: number,
): ScriptedGame {
  // A secret outside the range has to be found by its hints, as the handout allows no such guess.
  if (secret === undefined || secret < 1 || secret > bound) return { guesses: [], word };
  const wrong = misses.flatMap(
    (miss) =>
      [secret + miss, secret + Math.sign(miss), secret - Math.sign(miss)].find(
        (guess) => guess >= 1 && guess <= bound,
      ) ?? [],
  );
  return { guesses: [...wrong, secret], word };
}
