import { afterAll, describe, test } from "vitest";
import { type CheckOptions, Grader, loadAssignment } from "../../../src/index.ts";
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
        expectVerdicts(await grader.check(writeFixture(fixture), all), fixture);
      });
    }
  });
}

/** The other fixtures get a process for each case anyway. */
export function hasHost({ from }: Fixture) {
  return !/(\.c|\.sh|cpp-project)$/.test(from);
}
