import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const grader = (...args) => [process.execPath, fromRoot("bin/grader.js"), ...args];

/** Times a whole process. `megabytes` is the peak memory of that process alone, on Linux. */
export async function measure([command, ...args], expectedExit = 0) {
  const began = performance.now();
  const child = spawn(command, args, { stdio: "ignore" });
  let megabytes = 0;
  const watch = setInterval(() => {
    megabytes = Math.max(megabytes, peakMegabytes(child.pid));
  }, 250);
  const [code] = await once(child, "exit");
  clearInterval(watch);
  if (code !== expectedExit) throw new Error(`${[command, ...args].join(" ")} exited with ${code}`);
  return { seconds: (performance.now() - began) / 1000, megabytes };
}

/** The median seconds of each command. They take turns, so that noise falls on all alike. */
export async function medians(commands, rounds) {
  const times = Object.fromEntries(Object.keys(commands).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, command] of Object.entries(commands)) {
      const { seconds } = await measure(command);
      // The first round fills the grader's cache of its own helper classes.
      if (round > 0) times[name].push(seconds);
    }
  }
  const median = (all) => all.sort((a, b) => a - b)[all.length >> 1];
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}

function peakMegabytes(pid) {
  try {
    return (
      Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1024
    );
  } catch {
    return 0;
  }
}
