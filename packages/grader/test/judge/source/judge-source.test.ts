import { describe, expect, test } from "vitest";
import * as z from "zod";
import { judgeSource } from "../../../src/judge/source/judge-source.ts";
import { SOURCE_RULES, sourceCheck } from "../../../src/judge/source/rules.ts";
import { cleanSolution, failedBy, GUESS_CHECKS, inClass, inMain, judgeRule } from "./support.ts";

const classic = cleanSolution("classic/GuessingGame.java");

test("the source checks of guess are worth 30 whole points", () => {
  expect(GUESS_CHECKS.reduce((sum, { points }) => sum + points, 0)).toBe(30);
  expect(GUESS_CHECKS.filter(({ points }) => !Number.isInteger(points))).toEqual([]);
});

test.for(SOURCE_RULES)("$id describes its options, and refuses a misspelt one", ({ options }) => {
  const schema = z.toJSONSchema(options, { io: "input" });
  expect(schema.additionalProperties).toBe(false);
  expect(Object.values(schema.properties).filter(({ description }) => !description)).toEqual([]);
});

test("a failure gives each finding's file, line and text, in order", async () => {
  const { verdicts } = await judgeSource(
    [
      { path: "src/Z.java", text: "// é😀\nclass Z {\n  int Two;\n}" },
      { path: "src/B.java", text: "class b {}" },
    ],
    [sourceCheck("source.naming", 1)],
  );
  const message = "The variable name Two does not follow Java's convention.";
  expect(verdicts["source.naming"]).toEqual({
    status: "failed",
    message: `src/Z.java:3: ${message} (1 more place)`,
    hint: expect.stringContaining("variableName"),
    mistake: "variable name",
    evidence: [
      { kind: "source", file: "src/Z.java", line: 3, text: "  int Two;", message },
      expect.objectContaining({ file: "src/B.java", line: 1, text: "class b {}" }),
    ],
  });
});

test("a mistake falls to a general rule when the assignment lacks the specific one", async () => {
  const text = inClass("static Scanner in;");
  expect(await failedBy(text)).not.toContain("features");
  expect((await judgeRule("features", text)).outcome).toBe("fails");
});

test("many uses of one mistake still cost one check", async () => {
  const fields = Array.from({ length: 30 }, (_, n) => `static int TOTAL${n};`).join("\n");
  expect(await failedBy(inClass(fields))).not.toContain("naming");
});

test("a hidden check gives no warning", async () => {
  const check = sourceCheck("source.comments", 1);
  const files = [{ path: "A.java", text: `// A.\n${inClass("// F.\nvoid f(int n) {}")}` }];
  expect((await judgeSource(files, [check])).warnings).toHaveLength(1);
  expect((await judgeSource(files, [{ ...check, hidden: true }])).warnings).toEqual([]);
});

test("long chains, and a variable that is its own value, are judged", async () => {
  const sum = Array(200).fill('"%"').join(" + ");
  const chain = Array(200).fill("if (x) a();").join("\nelse ");
  const text = inMain(`var x = x; out.printf(${sum}, x.next()); ${chain} Math.random();`);
  expect(await failedBy(text)).toContain("random-class");
});

test.for([
  ["100000 characters", classic.padEnd(100_001)],
  ["500 methods and loops", inMain("while (x) {}".repeat(500))],
  ["500 levels of nesting", inMain("{".repeat(500) + "}".repeat(500))],
])("a program of more than %s is not judged", async ([limit, text]) => {
  const { verdicts } = await judgeSource([{ path: "A.java", text }], GUESS_CHECKS);
  const blocked = { status: "blocked", message: expect.stringContaining(limit) };
  expect(Object.values(verdicts)).toEqual(GUESS_CHECKS.map(() => blocked));
});

describe("code that does not compile", () => {
  test.for([
    ["a semicolon", "count++;", "count++"],
    ["a bracket", "printHaiku();", "printHaiku(;"],
    ["the last brace", /}\n$/, ""],
  ])("is still judged when it lacks %s", async ([, find, replace]) => {
    const text = classic.replace(find, replace).replace("console.next()", "console.nextLine()");
    expect(await failedBy(text)).toEqual(["next-only"]);
  });

  test("is judged in the methods that parse", async () => {
    const text = classic
      .replace("printHaiku();", "printHaiku(;")
      .replace("// Returns number rounded to one decimal.", "")
      .replace("= 100", "= 5")
      .replaceAll("round1", "Round1");
    expect(await failedBy(text)).toEqual(["constant", "naming", "comments"]);
  });

  test("warns about what could not be judged", async () => {
    const { outcome, warnings } = await judgeRule("constant", "class A { void f( { }");
    expect(outcome).toBe("warns");
    expect(warnings[0]).toContain("because of a syntax error");
  });

  test.for(["classic/GuessingGame.java", "allman-tabs/Guess.java", "helpers/NumberHunt.java"])(
    "is never accused for a sign that is dropped or doubled: %s",
    async (path) => {
      const text = cleanSolution(path);
      const signs = [...text.matchAll(/[{}();,"']|\*\/|\/\*|\/\//g)];
      const accused = [];
      for (const { 0: sign, index } of signs.filter((_, at) => at % 19 === 0)) {
        for (const slip of ["", sign + sign]) {
          const broken = text.slice(0, index) + slip + text.slice(index + sign.length);
          const failed = await failedBy(broken);
          const line = text.slice(0, index).split("\n").length;
          if (failed.length > 0) accused.push(`line ${line}, ${sign} to [${slip}]: ${failed}`);
        }
      }
      expect(accused).toEqual([]);
    },
  );
});
