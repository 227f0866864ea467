import type { LayoutName } from "./download/layout.ts";
import type { Grade } from "./results/grade.ts";
import type { Outline, Shard } from "./results/stored.ts";

export interface Start {
  layout: LayoutName;
  assignment: Outline;
  shard: Shard;
  /** How many stored results still hold, and how many students are left to grade. */
  reused: number;
  pending: number;
}

/** Hears how a run is going. */
export interface Progress {
  start(start: Start): void;
  graded(grade: Grade): void;
  stop(): void;
}
