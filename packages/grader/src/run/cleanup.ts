import { constants } from "node:os";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const pending = new Set<() => void>();

/** Runs `cleanUp` if the grader exits or is interrupted before the returned function is called. */
export function onExit(cleanUp: () => void): () => void {
  if (pending.size === 0) listen("on");
  pending.add(cleanUp);
  return () => {
    if (pending.delete(cleanUp) && pending.size === 0) listen("off");
  };
}

function listen(action: "on" | "off"): void {
  process[action]("exit", cleanUpAll);
  for (const signal of SIGNALS) process[action](signal, interrupted);
}

function interrupted(signal: (typeof SIGNALS)[number]): void {
  process.exit(128 + constants.signals[signal]);
}

/** Newest first, so that a process is killed before its folder is removed. */
function cleanUpAll(): void {
  for (const cleanUp of [...pending].reverse()) {
    try {
      cleanUp();
    } catch {
      // The others must still run, and nobody is left to tell.
    }
  }
}
