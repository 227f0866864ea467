import { afterAll, describe, expect, test } from "vitest";
import { Grader } from "../../src/index.ts";
import { expectVerdicts, loadFixtures, writeFixture } from "../support/fixtures.ts";

const grader = new Grader();
afterAll(() => grader.close());

describe.each(["rps", "guess-basic"])("%s", (assignment) => {
  // No assignment is named, so each fixture also tests recognition.
  test.each(loadFixtures(`${assignment}/verdicts.yaml`))("$name", async (fixture) => {
    const report = await grader.check(writeFixture(fixture), fixture.options);
    expect(report.assignment).toBe(assignment);
    expectVerdicts(report, fixture);
  });
});
