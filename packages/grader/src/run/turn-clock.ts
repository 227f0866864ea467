import { treeCpuSeconds } from "./process-tree.ts";

/** A tree that wants the CPU and does not get it is on a busy machine, and has this much longer. */
const STARVED_ALLOWANCE = 6;
/** Time in which the grader itself was held up is not the program's. */
const LONGEST_STEP_SECONDS = 1;

export interface TimeLimits {
  cpuSeconds: number;
  wallSeconds: number;
}

/** Times one slow turn. A quick turn never needs one, because looking at a tree is not free. */
export class TurnClock {
  readonly #pid: number;
  readonly #limits: TimeLimits;
  #cpuAtStart: number | undefined;
  #lastLook = performance.now();
  #wall = 0;

  constructor(pid: number, limits: TimeLimits) {
    this.#pid = pid;
    this.#limits = limits;
  }

  /** The limit that has been passed, if any. */
  look(): "cpu" | "wall" | undefined {
    const now = performance.now();
    const step = Math.min((now - this.#lastLook) / 1000, LONGEST_STEP_SECONDS);
    const cpu = treeCpuSeconds(this.#pid);
    this.#cpuAtStart ??= cpu;
    const used = cpu - this.#cpuAtStart;
    this.#wall += step;
    this.#lastLook = now;
    if (used >= this.#limits.cpuSeconds) return "cpu";
    const isWorking = used > this.#wall / 50;
    return this.#wall >= this.#limits.wallSeconds * (isWorking ? STARVED_ALLOWANCE : 1)
      ? "wall"
      : undefined;
  }
}
