import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { YamlFile } from "../authoring/yaml/yaml-file.ts";
import type { MutantName } from "./mutants.ts";

const schema = z.array(
  z.strictObject({
    was: z.string(),
    now: z.string(),
    occurrence: z.int().min(1).default(1),
    reason: z.string().trim().min(1),
  }),
);

/** A mutant that is as right as the solution. */
export interface Equivalent extends MutantName {
  reason: string;
  /** Its line in the list. */
  line: number;
}

/** The list quotes the solution, so it is kept with it and not in `assignment.yaml`. */
export function equivalentsPath(solution: string): string {
  if (statSync(solution).isDirectory()) return join(solution, "equivalent.yaml");
  return `${solution.replace(/\.\w+$/, "")}.equivalent.yaml`;
}

export function readEquivalents(path: string): Equivalent[] {
  if (!existsSync(path)) return [];
  const file = new YamlFile(path);
  return file
    .parse(schema, file.value ?? [])
    .map((entry, index) => ({ ...entry, line: file.lineOf([index]) }));
}

/** An entry to paste into the list, which lacks only its reason. */
export function entryFor({ was, now, occurrence }: MutantName): string[] {
  return [
    `- was: ${quoted(was)}`,
    `  now: ${quoted(now)}`,
    ...(occurrence > 1 ? [`  occurrence: ${occurrence}`] : []),
    "  reason:",
  ];
}

function quoted(code: string): string {
  return `'${code.replaceAll("'", "''")}'`;
}
