import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadAssignment } from "../../src/index.ts";
import { runGrader } from "../support/cli.ts";
import { idsWith } from "../support/fixtures.ts";
import { copyOfExample, edit, warmGrader } from "./support.ts";

const grader = warmGrader();

test("the built grader plays a module that imports another, with no node_modules", async () => {
  const folder = copyOfExample("coin-toss");
  writeFileSync(
    join(folder, "sides.ts"),
    "enum Side { heads, tails }\nexport const SIDES: string[] = [Side[0], Side[1]];",
  );
  edit(join(folder, "assignment.ts"), /const SIDES = .*/, 'import { SIDES } from "./sides.js";');
  const { stdout } = await runGrader(["play", "-a", folder, "--seed", "1", "--max-value", "1"], {
    input: "tails\n",
  });
  expect(stdout).toBe(
    "Call 1 tosses right to win.\nHeads or tails? It is tails.\nRight!\nTosses: 1\n",
  );
});

test("a module's game may say that it echoes its input", async () => {
  const folder = copyOfExample("coin-toss");
  edit(join(folder, "assignment.ts"), "game: {", "game: { echoesInput: true,");
  expect((await loadAssignment(folder)).game?.echoesInput).toBe(true);
});

test("without a judge, the logs are replayed", async () => {
  const folder = copyOfExample("coin-toss");
  await runGrader([
    "generate",
    "-a",
    folder,
    "--seed=1",
    "--constant=GOAL=1",
    "--inputs=tails",
    "--out",
    join(folder, "logs"),
  ]);
  edit(join(folder, "assignment.ts"), / {2}async judge\([\s\S]*/, "});");
  edit(join(folder, "assignment.ts"), /.*id: "fair".*/, "");
  const check = () => grader.check(join(folder, "solution"), { assignment: folder });
  expect(await check()).toMatchObject({
    status: "passed",
    cases: [{ name: "seed1-goal1", mode: "replay" }],
  });
  edit(join(folder, "solution/coin_toss.py"), "tosses = 0", "tosses = 1");
  expect(idsWith(await check(), "failed")).toEqual(["tosses"]);
});

test.each([
  ["const LONG_GAME = 100;", "const LONG_GAME = ;", /assignment\.ts:15: Unexpected token/],
  [
    "const LONG_GAME = 100;",
    "const LONG_GAME = missing;",
    /assignment\.ts:15: missing is not defined/,
  ],
  [
    "const LONG_GAME = 100;",
    'import "./gone.ts";',
    /assignment\.ts:15: there is no file \.\/gone\.ts/,
  ],
  ["export default", "", /export default defineAssignment/],
  ["points: 10", "pionts: 10", /Did you mean "points"\?/],
])("a mistake in the module is a usage error: %s", async (find, replacement, message) => {
  const folder = copyOfExample("coin-toss");
  edit(join(folder, "assignment.ts"), find, replacement);
  await expect(loadAssignment(folder)).rejects.toThrow(message);
});

test.each([
  ['judge.pass("fair")', 'judge.pass("fare")', /assignment\.ts:\d+: "fare" is not among/],
  ["tosses.length < 40", "tosses.size.x", /assignment\.ts:\d+: Cannot read/],
])("a fault in the judge is an error, not a grade: %s", async (find, replacement, message) => {
  const folder = copyOfExample("coin-toss");
  edit(join(folder, "assignment.ts"), find, replacement);
  const report = await grader.check(join(folder, "solution"), { assignment: folder });
  expect([report.status, report.error]).toEqual(["error", expect.stringMatching(message)]);
});
