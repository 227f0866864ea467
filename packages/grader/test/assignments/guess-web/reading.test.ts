import { PassThrough } from "node:stream";
import { GUESS_WEB_WORDING } from "@autograder/core";
import { expect, test } from "vitest";
import { Reader } from "../../../src/assignments/guess-web/play/reader.ts";
import { Ledger } from "../../../src/assignments/guess-web/play/statistics.ts";
import { capture } from "../../../src/assignments/guess-web/server/output.ts";
import {
  type Control,
  findLevel,
  firstChoice,
  spellingOf,
} from "../../../src/assignments/guess-web/visitors/controls.ts";

const LEVELS = ["standard", "moderate", "difficult"];
const reader = new Reader(GUESS_WEB_WORDING);

/** Each `@` is a radio button with no label, in one form. */
function radiosIn(text: string): Control[] {
  const pieces = text.split("@");
  return pieces.slice(1).map((after, index) => ({
    kind: "choice",
    label: "",
    around: text,
    before: pieces[index],
    after,
    value: String(index),
    form: 0,
    isVisible: true,
    leavesSite: false,
  }));
}

test.each([
  "@ Standard @ Moderate @ Difficult",
  "Difficulty (if unsure, not difficult): @ Standard @ Moderate @ Difficult, harder than standard",
  "Pick standard, moderate or difficult: Standard @ Moderate @ Difficult @",
  "Standard @ Moderate @ Difficult @ The standard game is the original one.",
])("finds each level in %j", (text) => {
  const values = LEVELS.map((level) => findLevel(radiosIn(text), LEVELS, level)?.value);
  expect(values).toEqual(["0", "1", "2"]);
});

test("levels with other names are none, but the first real one starts a game", () => {
  const labels = ["Choose one", "Easy", "Moderate", "Hard"];
  const options = radiosIn("@@@@").map((each, index) => ({ ...each, label: labels[index] }));
  expect(findLevel(options, LEVELS, "moderate")).toBeUndefined();
  expect(firstChoice(options)?.label).toBe("Easy");
});

test("a level is typed as the page spells it, and only where every level is named", () => {
  expect(spellingOf("Type STANDARD, MODERATE or DIFFICULT", LEVELS, "moderate")).toBe("MODERATE");
  expect(spellingOf("Your name, for a standard game:", LEVELS, "standard")).toBeUndefined();
});

test("a hint with both directions is told from no hint", () => {
  const line = "The number is lower/higher than your guess";
  expect(reader.twoWayHint(`Nope\n${line}\n`)).toBe(line);
  expect(reader.twoWayHint("Nope, try again...")).toBeUndefined();
});

test("a percentage of no games is explained", () => {
  const [, fault] = new Ledger(reader, true).judge("Players have won NaN% of the games played");
  expect(fault).toMatchObject({
    message: expect.stringContaining("says NaN%"),
    hint: expect.stringContaining("nothing to divide by"),
  });
});

test("a stack trace keeps the student's own lines only", async () => {
  const stream = new PassThrough();
  const output = capture([stream], "/app");
  const library = "\tat spark.RouteImpl$1.handle(RouteImpl.java:72)\n".repeat(200);
  const own = "\tat com.example.Home.handle(Home.java:14)\n";
  stream.end(`ArithmeticException\n${library}${own}${library}\t... 22 more\n`);
  await new Promise((resolve) => stream.on("end", resolve));
  expect(output()).toBe(`ArithmeticException\n${own}`);
});
