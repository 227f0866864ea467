// Grades right and wrong web submissions again and again, and fails unless every run gives the
// verdicts expected. Usage, after `pnpm build`: node scripts/web/repeat.mjs [RUNS]
import { Grader } from "../../packages/grader/dist/index.js";
import { copyOf } from "./submissions.mjs";

const runs = Number(process.argv[2] ?? 20);
// Each leans on chance that the grader does not control: `grid` draws from `crypto`.
const SUBMISSIONS = [
  ["rps-web", "grid", undefined, ""],
  ["rps-web", "grid", ["game.js", "% 3 }", "% 4 % 3 }"], "random"],
  ["guess-web", "links", undefined, ""],
  [
    "guess-web",
    "links",
    ["server.js", "Math.round((100 * me.wins)", "Math.ceil((100 * me.wins)"],
    "my-stats",
  ],
  [
    "guess-web",
    "links",
    ["server.js", 'now.secret > number ? "higher" : "lower"', '"lower"'],
    "hint",
  ],
];

const grader = new Grader();
try {
  for (const [assignment, program, edit, expected] of SUBMISSIONS) {
    const folder = copyOf(assignment, program, edit);
    let same = 0;
    for (let run = 1; run <= runs; run++) {
      const unpassed = (await grader.check(folder)).checks.filter(
        ({ status }) => status !== "passed",
      );
      const isFailed = unpassed.every(({ status }) => status === "failed");
      if (isFailed && unpassed.map(({ id }) => id).join() === expected) same++;
      else
        console.log(
          `Run ${run}:`,
          unpassed.map(({ id, message }) => `${id}: ${message}`),
        );
    }
    console.log(
      `${assignment} ${program}: ${expected ? `fails ${expected} alone` : "passes"} in ${same} of ${runs} runs`,
    );
    if (same !== runs) process.exitCode = 1;
  }
} finally {
  await grader.close();
}
