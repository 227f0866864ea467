import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { copyOf, root } from "../web/submissions.mjs";

const RUNS = 3;

function secondsToCheck(...args) {
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, [
    join(root, "bin/grader.js"),
    "check",
    ...args,
  ]);
  if (status !== 0)
    throw new Error(`grader check ${args.join(" ")} did not pass:\n${stdout}${stderr}`);
  return (performance.now() - started) / 1000;
}

/** The reference, with all four enhancements and no earlier games. */
async function secondsForApplication() {
  const server = spawn(process.execPath, [
    join(root, "bin/games.js"),
    "serve",
    "guess-web",
    "--port",
    "0",
  ]);
  try {
    const [url] = /http:\S+/.exec(String(await once(server.stdout, "data")));
    return secondsToCheck("--url", url);
  } finally {
    server.kill();
  }
}

async function median(measure) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await measure());
  return times.sort((a, b) => a - b)[RUNS >> 1];
}

/** Whole-process medians, the browser's start included. A target is in seconds. */
export async function webRows() {
  const page = copyOf("rps-web", "table");
  return [
    {
      work: "grader check of one rps-web page",
      seconds: await median(() => secondsToCheck(page)),
      target: 5,
    },
    {
      work: "grader check of one guess-web application, once it has started",
      seconds: await median(secondsForApplication),
      target: 10,
    },
  ];
}
