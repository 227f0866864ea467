// Usage: node scripts/class/kill-and-resume.mjs [STUDENTS]
// Grades a generated class twice, once killed half-way and resumed, and compares the grades.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { writeCanvasClass } from "./canvas-class.mjs";

const GRADER = fileURLToPath(new URL("../../bin/grader.js", import.meta.url));
const count = Number(process.argv[2] ?? 1000);
if (!Number.isInteger(count) || count < 8) {
  console.error("Give a number of students, 8 or more.");
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), "class-"));
// The sandbox's user must be able to reach the temporary files inside.
chmodSync(folder, 0o711);
try {
  const students = writeCanvasClass(join(folder, "submissions.zip"), count, {
    troubles: true,
    roster: join(folder, "export.csv"),
  });

  const unbroken = await grade("unbroken");
  assert.equal(unbroken.ending, 0, unbroken.log);
  const rows = new Map(
    parse(read("unbroken/grades.csv"), { columns: true }).map((row) => [row.id, row]),
  );
  assert.equal(rows.size, count);
  for (const { id, kind, failed } of students) {
    const found = rows.get(id).failed_checks.split(" ").filter(Boolean).sort();
    assert.deepEqual({ id, kind, failed: found }, { id, kind, failed });
  }
  console.log(
    `Unbroken: ${count} students in ${unbroken.seconds} s, each with the expected checks failed.`,
  );

  const killed = await grade("resumed", Math.floor(count / 2));
  assert.equal(killed.ending, "SIGKILL", killed.log);
  assert.ok(!existsSync(join(folder, "resumed/grades.csv")));
  const stored = readdirSync(join(folder, "resumed/results")).filter((name) =>
    name.endsWith(".json"),
  ).length;
  assert.ok(stored >= killed.graded && stored < count, `${stored} results were stored`);
  console.log(`Killed: ${stored} results stored after ${killed.seconds} s.`);

  const resumed = await grade("resumed");
  assert.equal(resumed.ending, 0, resumed.log);
  assert.equal(resumed.graded, count - stored);
  for (const name of ["grades.csv", "gradebook.csv"]) {
    assert.equal(read(`resumed/${name}`), read(`unbroken/${name}`));
  }
  console.log(
    `Resumed: the other ${resumed.graded} in ${resumed.seconds} s. The grades are the same.`,
  );
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}

function read(name) {
  return readFileSync(join(folder, name), "utf8");
}

async function grade(out, killAfter = Number.POSITIVE_INFINITY) {
  const started = performance.now();
  const args = [
    GRADER,
    "grade",
    "submissions.zip",
    "--roster",
    "export.csv",
    "--out",
    out,
    "--jobs",
    "3",
  ];
  // A killed grader cannot remove its temporary files, so they go where this script does.
  const env = { ...process.env, TMPDIR: folder };
  const child = spawn(process.execPath, args, {
    cwd: folder,
    env,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const closed = once(child, "close");
  let [graded, log] = [0, ""];
  for await (const line of createInterface({ input: child.stderr })) {
    if (!/^\[\d+\//.test(line)) log += `${line}\n`;
    else if (++graded === killAfter) child.kill("SIGKILL");
  }
  const [code, signal] = await closed;
  return {
    ending: code ?? signal,
    graded,
    log,
    seconds: Math.round((performance.now() - started) / 1000),
  };
}
