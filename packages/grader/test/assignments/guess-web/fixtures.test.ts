import { afterAll, expect, test } from "vitest";
import { guessWebAssignment } from "../../../src/assignments/guess-web/assignment.ts";
import { Grader } from "../../../src/index.ts";
import { expectVerdicts, loadFixtures, writeFixture } from "../../support/fixtures.ts";

const grader = new Grader();
afterAll(() => grader.close());

const faulty = loadFixtures("guess-web/faulty.yaml");

test.each(loadFixtures("guess-web/correct.yaml"))(
  "recognises and passes $name",
  async (fixture) => {
    const report = await grader.check(writeFixture(fixture));
    expectVerdicts(report, fixture);
    expect(report).toMatchObject({ assignment: "guess-web", status: "passed", maxScore: 6 });
  },
);

test.each([...faulty, ...loadFixtures("guess-web/maven.yaml")])(
  "$name fails $failed",
  async (fixture) => {
    const report = await grader.check(writeFixture(fixture));
    expectVerdicts(report, fixture);
    for (const { evidence } of report.checks.filter(
      ({ id, status }) => status === "failed" && id !== "build",
    )) {
      expect(evidence.slice(0, 2)).toMatchObject([
        { kind: "steps", expected: expect.any(String), found: expect.any(String) },
        { kind: "image" },
      ]);
    }
  },
);

test("each check has a fixture that fails it alone", () => {
  const alone = faulty.filter(({ failed }) => failed.length === 1).flatMap(({ failed }) => failed);
  expect(new Set(alone)).toEqual(new Set(guessWebAssignment().checks.map(({ id }) => id)));
});
