import { readFileSync } from "node:fs";
import { join } from "node:path";
import { GUESS_RULES, transcriptInputs } from "@autograder/core";
import { execa } from "execa";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { Grader, generate, loadAssignment } from "../../../src/index.ts";
import { packageRoot } from "../../../src/paths.ts";
import { GAMES_BIN } from "../../support/cli.ts";
import { scratchFolder } from "../../support/files.ts";
import { idsWith } from "../../support/fixtures.ts";

const grader = new Grader();
afterAll(() => grader.close());
const example = join(packageRoot, "examples", "GuessingGame.java");
const guess = await loadAssignment("guess");
const run = `"${process.execPath}" "${GAMES_BIN}" guess`;

test("the logs in fixtures/ are what the games generate", async () => {
  const { stderr, exitCode } = await execa(
    "node",
    [join(packageRoot, "scripts", "fixture-logs.mjs"), "--check"],
    { reject: false },
  );
  expect({ stderr, exitCode }).toEqual({ stderr: "", exitCode: 0 });
});

test("the reference is recognised by its first words, passes, and replays every log", async () => {
  const report = await grader.check(scratchFolder({ "notes.txt": "" }), { run });
  expect(report).toMatchObject({ assignment: "guess", status: "passed", score: 70, warnings: [] });
  expect(report.cases.filter(({ mode }) => mode === "replay").map(({ name }) => name)).toEqual(
    guess.logs.map(({ name }) => name),
  );
});

test("any seed, maximum and legal play of the reference passes", async () => {
  const folder = scratchFolder({ "notes.txt": "" });
  const plays = fc.record({
    seed: fc.integer(),
    maxValue: fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 2 ** 31 - 1 })),
    games: fc.integer({ min: 1, max: 6 }),
  });
  await fc.assert(
    fc.asyncProperty(plays, async (play) => {
      const inputs = transcriptInputs((await generate(guess, play)).transcript);
      const report = await grader.check(folder, { assignment: guess, run, inputs, ...play });
      expect(report.status).toBe("passed");
      expect(idsWith(report, "passed")).toEqual(
        expect.arrayContaining(["format", "count", "stats.average", "stats.best"]),
      );
    }),
    { seed: 142, numRuns: 10 },
  );
});

test("the example passes with any seed for the scenarios", async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer(), async (seed) => {
      expect(await grader.check(example, { seed })).toMatchObject({
        status: "passed",
        score: 100,
        warnings: [],
      });
    }),
    { seed: 142, numRuns: 5 },
  );
});

test("--thorough plays the longest game that the handout allows", async () => {
  const folder = scratchFolder({
    "GuessingGame.java": readFileSync(example, "utf8").replace(
      "Integer.MAX_VALUE",
      String(GUESS_RULES.maxGuesses - 1000),
    ),
  });
  expect(idsWith(await grader.check(folder, { case: "long-game" }), "failed")).toEqual([]);
  expect(
    idsWith(await grader.check(folder, { case: "long-game", thorough: true }), "failed"),
  ).toEqual(["stats.best"]);
});
