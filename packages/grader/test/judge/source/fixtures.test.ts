import { expect, test } from "vitest";
import { check } from "../../../src/index.ts";
import { expectVerdicts, loadFixtures, writeFixture } from "../../support/fixtures.ts";
import { GUESS_CHECKS } from "./support.ts";

const fixtures = loadFixtures("guess/source.yaml");
const isClean = ({ edits }) => edits.length === 0;

test.for(fixtures.filter(isClean))("$name", async (fixture) => {
  const report = await check(writeFixture(fixture), { assignment: "guess" });
  expectVerdicts(report, fixture);
  expect(report.warnings).toEqual([]);
});

test.for(fixtures.filter((each) => !isClean(each)))("$name", async (fixture) => {
  const report = await check(writeFixture(fixture), { assignment: "guess", only: "source" });
  expectVerdicts(report, fixture);
});

test("each rule has a fixture that fails it alone", () => {
  const alone = fixtures.filter(({ failed }) => failed.length === 1).map(({ failed }) => failed[0]);
  expect(new Set(alone)).toEqual(new Set(GUESS_CHECKS.map(({ id }) => id)));
});
