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
    ["server.js", "round((100 * me.wins)", "ceil((100 * me.wins)"],
    "my-stats",
  ],
];

async function repeat([assignment, program, edit, expected]) {
  const grader = new Grader();
  const folder = copyOf(assignment, program, edit);
  const name = `${assignment} ${program} ${expected ? `fails ${expected} alone` : "passes"}`;
  for (let run = 1; run <= runs; run++) {
    const unpassed = (await grader.check(folder)).checks.filter(
      ({ status }) => status !== "passed",
    );
    const isSame =
      unpassed.map(({ id, status }) => (status === "failed" ? id : status)).join() === expected;
    console.log(`${name}, run ${run} of ${runs}: ${isSame ? "yes" : "NO"}`);
    if (isSame) continue;
    for (const { id, message } of unpassed) console.log(`  ${id}: ${message}`);
    process.exitCode = 1;
  }
  await grader.close();
}

// All at once, because a busy machine must not change a verdict either.
await Promise.all(SUBMISSIONS.map(repeat));
