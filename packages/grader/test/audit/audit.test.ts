import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mutantsOf } from "../../src/audit/mutants.ts";
import { findPrograms } from "../../src/build/locate.ts";
import { readSubmission } from "../../src/intake/read.ts";
import { runGrader } from "../support/cli.ts";
import { scratchFolder } from "../support/files.ts";

test.each([
  [
    "A.java",
    'import java.util.List; // a < 1\nclass A { public static void main(String[] a) {\nif (n < 5)\nsay("%d\\nok");\n} }',
    ";",
  ],
  ["a.c", '#include "x.h" // a < 1\nint main(void) {\nif (n < 5)\nsay("%d\\nok");\n}', ";"],
  [
    "a.cpp",
    '#include <vector>\nstd::vector<int> v; int main() {\nif (n < 5)\nsay("%d\\nok");\n}',
    ";",
  ],
  ["a.js", '"use strict"; // a < 1\nif (n < 5)\nsay("%d\\nok");', ";"],
  ["a.py", '"""A < 1."""\nif (n < 5):\n  say("%d\\nok")', "pass"],
])("the mutants of %s", async (name, text, nothing) => {
  const [program] = await findPrograms(await readSubmission(scratchFolder({ [name]: text })));
  const mutants = await mutantsOf(program);
  expect(mutants.map(({ kind, now }) => `${kind} ${now.replace(/[:;]$/, "")}`)).toEqual([
    "boundary if (n <= 5)",
    "operator if (n > 5)",
    "constant if (n < 6)",
    "constant if (n < 4)",
    `statement ${nothing.replace(";", "")}`,
    'string say("%d\\nXk")',
  ]);
  expect(mutants[0].text()).toBe(text.replace("n < 5", "n <= 5"));
});

const SOLUTION = `#include <stdio.h>
int main(void) {
    int age;
    if (scanf("%d", &age) && age >= 18) puts("Adult");
}
`;
const log = (age: number, said: string) => `format: 1\nseed: 1\n---\n[[${age}]]\n${said}`;

test("survivors fail an audit until a log catches them or a reason is given", async () => {
  const cwd = scratchFolder({
    "assignment.yaml": "format: 1\nid: age\nsolution: age.c\n",
    "age.c": SOLUTION,
    "logs/old.log": log(19, "Adult\n"),
    "logs/young.log": log(17, ""),
  });
  const first = await runGrader(["audit"], { cwd });
  expect(first.exitCode).toBe(1);
  expect(first.stdout).toContain(
    'Survived: age.c:4 (boundary)\n  - if (scanf("%d", &age) && age >= 18) puts("Adult");\n  + if (scanf("%d", &age) && age > 18)',
  );

  writeFileSync(join(cwd, "logs/edge.log"), log(18, "Adult\n"));
  const entries = first.stdout.match(/^- was.*\n.*\n {2}reason:/gm) ?? [];
  writeFileSync(join(cwd, "age.equivalent.yaml"), entries.join("\n"));
  expect((await runGrader(["audit"], { cwd })).stderr).toContain(
    "age.equivalent.yaml:3: reason has no value",
  );

  writeFileSync(
    join(cwd, "age.equivalent.yaml"),
    entries.map((entry) => `${entry} Nothing is read after it.`).join("\n"),
  );
  const second = await runGrader(["audit", "--format", "json"], { cwd });
  const { mutants, stale } = JSON.parse(second.stdout);
  expect(second.exitCode).toBe(0);
  expect(mutants.filter(({ status }) => status !== "caught")).toMatchObject([
    { status: "equivalent", now: expect.stringContaining("%dX") },
  ]);
  expect(stale).toHaveLength(2);

  writeFileSync(join(cwd, "age.c"), SOLUTION.replace("18", "21"));
  const third = await runGrader(["audit"], { cwd });
  expect([third.exitCode, third.stdout]).toEqual([
    1,
    expect.stringContaining("The solution must pass"),
  ]);
});

test("a mutant that hangs is caught, and one that does not compile is set aside", async () => {
  const cwd = scratchFolder({
    "assignment.yaml": "format: 1\nid: loop\nsolution: A.java\n",
    "A.java":
      "class A { public static void main(String[] a) {\nboolean done;\ndone = false;\nwhile (!done)\ndone = true;\nSystem.out.println(done);\n} }",
    "logs/a.log": "format: 1\nseed: 1\n---\ntrue\n",
  });
  const { mutants } = JSON.parse((await runGrader(["audit", "--format=json"], { cwd })).stdout);
  expect(mutants).toContainEqual(expect.objectContaining({ line: 3, now: ";", status: "invalid" }));
  expect(mutants).toContainEqual(
    expect.objectContaining({ line: 5, now: ";", caughtBy: ["exit"] }),
  );
});
