import { afterAll, describe, expect, test } from "vitest";
import { type CheckOptions, Grader, loadAssignment, type Report } from "../../../src/index.ts";
import {
  expectVerdicts,
  type Fixture,
  loadFixtures,
  writeFixture,
} from "../../support/fixtures.ts";

const guess = await loadAssignment("guess");
/** So that the programs which hang do not hold up the tests. */
const impatient = { ...guess, limits: { ...guess.limits, cpuSeconds: 1, wallSeconds: 3 } };

/** Asserts the exact verdicts of the listed fixtures, when they are run with `options`. */
export function testFixtures(lists: string[], options: CheckOptions, keep = (_: Fixture) => true) {
  const grader = new Grader();
  afterAll(() => grader.close());
  describe.each(lists)("%s", (list) => {
    const assignment = list === "broken" ? impatient : guess;
    for (const fixture of loadFixtures(`guess/${list}.yaml`).filter(keep)) {
      test(fixture.name, async () => {
        const all: CheckOptions = { assignment, only: "behavior", ...options, ...fixture.options };
        const path = writeFixture(fixture);
        const report = await grader.check(path, all);
        expectVerdicts(report, fixture);
        if (!options.wait && hasHost(fixture))
          await expectThePlainWayAgrees(grader, path, all, report);
      });
    }
  });
}

/** The other fixtures get a process for each case anyway. */
function hasHost({ from }: Fixture) {
  return !/(\.c|\.sh|cpp-project)$/.test(from);
}

/** On the first case that fails, or on one of five games. GRADER_TEST_PLAIN=all takes every case, and minutes. */
async function expectThePlainWayAgrees(
  grader: Grader,
  path: string,
  options: CheckOptions,
  report: Report,
) {
  const name = report.cases.find(({ status }) => status === "failed")?.name ?? "best-game-middle";
  const some = process.env.GRADER_TEST_PLAIN === "all" ? options : { ...options, case: name };
  const statuses = async (isolation: CheckOptions["isolation"]) =>
    (await grader.check(path, { ...some, isolation })).checks.map(({ id, status }) => [id, status]);
  const [hosted, plain] = await Promise.all([statuses("auto"), statuses("process")]);
  expect(plain).toEqual(hosted);
}
