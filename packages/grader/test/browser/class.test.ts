import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { tableWith } from "../assignments/rps-web/pages.ts";
import { runGrader } from "../support/cli.ts";
import { fixturePath, scratchFolder } from "../support/files.ts";

async function gradeClass(students: Record<string, string>) {
  const [folder, out] = [scratchFolder(), scratchFolder()];
  for (const [name, from] of Object.entries(students))
    cpSync(from, join(folder, name), { recursive: true });
  const { exitCode, stdout, stderr } = await runGrader([
    "grade",
    folder,
    "--out",
    out,
    "--jobs",
    "2",
  ]);
  expect(exitCode, stdout + stderr).toBe(0);
  const rows = parse(readFileSync(join(out, "grades.csv")), { columns: true, bom: true });
  return {
    out,
    scores: Object.fromEntries(rows.map(({ student, score }) => [student, Number(score)])),
  };
}

test("pages are graded in the sandbox, and a failure's report has its screenshots", async () => {
  const { out, scores } = await gradeClass({
    right: tableWith({}),
    wrong: tableWith({ edits: [["ties++", "wins++"]] }),
  });
  expect(scores).toEqual({ right: 100, wrong: 80 });
  const html = readFileSync(join(out, "reports", "wrong.html"), "utf8");
  expect(html).toContain("Click rock");
  expect(html.match(/data:image\/jpeg/g)).toHaveLength(3);
});

test("applications are built offline in the sandbox, each with its own port 4567", async () => {
  const program = (name: string) => fixturePath("guess-web", "programs", name);
  const { scores } = await gradeClass({ maven: program("spark"), npm: program("select") });
  expect(scores).toEqual({ maven: 9, npm: 9 });
});
