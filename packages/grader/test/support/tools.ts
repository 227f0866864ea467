import { existsSync } from "node:fs";
import { join } from "node:path";
import { packageRoot } from "../../src/paths.ts";
import { findProgram } from "../../src/run/environment.ts";

/** A program that scripts/install-test-tools.sh provides. */
export function testTool(...names: string[]) {
  const installed = join(packageRoot, ".tools", "bin", names[0]);
  const path = existsSync(installed) ? installed : findProgram(...names);
  if (!path) throw new Error(`${names[0]} is missing: run scripts/install-test-tools.sh`);
  return path;
}
