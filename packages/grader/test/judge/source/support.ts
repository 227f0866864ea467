import { readFileSync } from "node:fs";
import { GUESS_RULES } from "@autograder/core";
import { expect, test } from "vitest";
import { guessSourceChecks } from "../../../src/assignments/guess/source-checks.ts";
import { judgeSource } from "../../../src/judge/source/judge-source.ts";
import { sourceCheck } from "../../../src/judge/source/rules.ts";
import { fixturePath } from "../../support/files.ts";

export const GUESS_CHECKS = guessSourceChecks({
  constant: { name: "MAX_VALUE", value: 100 },
  wording: GUESS_RULES.wording,
});

export function cleanSolution(path) {
  return readFileSync(fixturePath("guess/source", path), "utf8");
}

/** The ids of the checks of `guess` that a one-file program fails, without `source.`. */
export async function failedBy(text) {
  const { verdicts } = await judgeSource([{ path: "A.java", text }], GUESS_CHECKS);
  return Object.keys(verdicts)
    .filter((id) => verdicts[id].status === "failed")
    .map((id) => id.replace("source.", ""));
}

/** One rule on one file: `fails`, `warns` or `passes`, with what was said. */
export async function judgeRule(rule, text, options?) {
  const check = sourceCheck(`source.${rule}`, 1, options);
  const { verdicts, warnings } = await judgeSource([{ path: "A.java", text }], [check]);
  const verdict = verdicts[check.id];
  const passed = warnings.length > 0 ? "warns" : "passes";
  return { ...verdict, warnings, outcome: verdict.status === "failed" ? "fails" : passed };
}

export const inClass = (members) => `class A {\n${members}\n}`;
export const inMain = (statements, members = "") =>
  inClass(`public static void main(String[] args) {\n${statements}\n}\n${members}`);

/** Tests one rule on snippets, listed by the outcome that they must get. */
export function testSnippets(rule, { wrap = (text) => text, options = undefined, ...outcomes }) {
  for (const [outcome, snippets] of Object.entries(outcomes)) {
    test.for(snippets.map((each) => [each]))(`${rule} ${outcome}: %j`, async ([snippet]) => {
      const result = await judgeRule(rule, wrap(snippet), options);
      expect(result.outcome, `${result.message} ${result.warnings}`).toBe(outcome);
      // A snippet with a typing error would pass for the wrong reason.
      expect(result.warnings.join()).not.toContain("syntax error");
    });
  }
}
