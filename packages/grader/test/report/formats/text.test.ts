import { expect, test } from "vitest";
import { render } from "../../../src/report/formats/text.ts";
import { reportOf } from "../../support/reports.ts";

const ids = Array.from({ length: 12 }, (_, index) => `check${index}`);
const report = reportOf(
  ids.map((id) => [
    id,
    5,
    "failed",
    { message: `Saw ${id}. ${"And more. ".repeat(9)}`, hint: "Look." },
  ]),
);
const linesFor = (rows, verbose = false) =>
  render(report, { colour: false, columns: 80, rows, verbose }).trimEnd().split("\n");

test.each([
  [100, 12],
  [40, 5],
  [22, 1],
  [14, 1],
])("twelve failures fit %i rows, with %i hints, and each is named", (rows, hints) => {
  const lines = linesFor(rows);
  expect(lines.length).toBeLessThanOrEqual(rows);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(80);
  expect(lines.filter((line) => line.includes("Hint:"))).toHaveLength(hints);
  expect(new Set(lines.join().match(/check\d+/g))).toEqual(new Set(ids));
});

test("--verbose leaves nothing out to fit the screen", () => {
  expect(linesFor(14, true).filter((line) => line.includes("Hint:"))).toHaveLength(12);
});

test("a compiler's message is said once", () => {
  const evidence = [
    { kind: "source", file: "A.java", line: 2, text: "x", message: "';' expected" },
  ];
  const message = "The program does not compile: A.java:2: ';' expected.";
  const failed = reportOf([["build", 2, "failed", { message, evidence }]]);
  expect(render(failed, { colour: false, columns: 80, verbose: false })).toContain(
    "  The program does not compile.\n\n  A.java:2: ';' expected\n  | x\n",
  );
});
