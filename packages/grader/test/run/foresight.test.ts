import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { Grader, loadAssignment } from "../../src/index.ts";
import { packageRoot } from "../../src/paths.ts";
import { Channel } from "../../src/run/channel.ts";
import { Foresight, Routes, Unforeseen } from "../../src/run/foresight.ts";
import { scratchFolder } from "../support/files.ts";

/** What is sent for each of these lines. */
function follow(routes, lines) {
  const foresight = new Foresight(routes, true);
  foresight.beginCase(1);
  const sent = lines.map((line) => foresight.type(line, 1));
  foresight.endCase();
  return sent;
}

test("inputs are sent ahead as far as the next fork", () => {
  const routes = new Routes();
  expect(follow(routes, ["a", "b", "c", "d"])).toEqual(["a\n", "b\n", "c\n", "d\n"]);
  expect(follow(routes, ["a", "b", "c", "d"])).toEqual(["a\nb\nc\nd\n", "", "", ""]);
  expect(() => follow(routes, ["a", "b", "x"])).toThrow(Unforeseen);
  expect(() => follow(routes, ["a", "b"])).toThrow(Unforeseen);
  const learner = new Foresight(routes, false);
  learner.beginCase(1);
  expect(["a", "b", "x"].map((line) => learner.type(line, 1))).toEqual(["a\n", "b\n", "x\n"]);
  expect(follow(routes, ["a", "b", "c", "d"])).toEqual(["a\nb\n", "", "c\nd\n", ""]);
});

test("programs that all go their own ways take bounded memory", () => {
  const routes = new Routes();
  for (let student = 0; student < 200; student++) follow(routes, Array(1000).fill(`${student}`));
  expect(routes.size).toBeLessThan(51_000);
});

const example = readFileSync(join(packageRoot, "examples", "GuessingGame.java"), "utf8");
const guess = await loadAssignment("guess");
const assignment = { ...guess, limits: { ...guess.limits, cpuSeconds: 1 } };
const [experienced, warm] = [new Grader(), new Grader()];
afterAll(() => Promise.all([experienced.close(), warm.close()]));

function edited(find, replace) {
  expect(example).toContain(find);
  return scratchFolder({ "GuessingGame.java": example.replace(find, replace) });
}

test("a second program like the first is written to twice for each case", async () => {
  const path = scratchFolder({ "GuessingGame.java": example });
  const first = await experienced.check(path, { assignment });
  const write = vi.spyOn(Channel.prototype, "write");
  onTestFinished(() => write.mockRestore());
  expect(await experienced.check(path, { assignment })).toEqual(first);
  expect(write.mock.calls.length).toBeLessThan(3 * first.cases.length);
});

const LOWER = `System.out.println("It's lower.");`;

test.each([
  ["crashes late in a game", LOWER, `${LOWER} if (guesses == 5) throw new Error();`],
  ["spins late in a game", LOWER, `${LOWER} while (guesses == 10_000) {}`],
  [
    "floods late in a game",
    LOWER,
    `${LOWER} while (guesses == 101) System.err.println("x".repeat(999));`,
  ],
  ["draws otherwise", "nextInt(MAX_VALUE) + 1", "nextInt(9 * MAX_VALUE) / 9 + 1"],
])("a program that %s gets the verdicts that it would get alone", async (name, find, replace) => {
  const path = edited(find, replace);
  const verdicts = ({ checks }) => checks.map(({ status, inputs }) => [status, inputs]);
  // Routes are kept by the assignment's id.
  const alone = await warm.check(path, { assignment: { ...assignment, id: name } });
  expect(verdicts(await experienced.check(path, { assignment }))).toEqual(verdicts(alone));
});

test("a right program that draws anew in every run passes", async () => {
  const draw = "Math.floorMod(java.util.UUID.randomUUID().hashCode(), MAX_VALUE) + 1";
  const path = edited("random.nextInt(MAX_VALUE) + 1", draw);
  const report = await experienced.check(path, { assignment, only: "behavior" });
  expect(report.status).toBe("passed");
});
