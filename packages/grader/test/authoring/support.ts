import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll } from "vitest";
import { Grader } from "../../src/index.ts";
import { packageRoot } from "../../src/paths.ts";
import { scratchFolder } from "../support/files.ts";

export const examplePath = (...parts: string[]) => join(packageRoot, "examples", ...parts);

export function copyOfExample(name: string) {
  const folder = join(scratchFolder(), name);
  cpSync(examplePath(name), folder, { recursive: true });
  return folder;
}

export function edit(path: string, find: string | RegExp, replacement: string) {
  const text = readFileSync(path, "utf8");
  const edited = text.replace(find, () => replacement);
  if (edited === text) throw new Error(`${path} does not have ${find}`);
  writeFileSync(path, edited);
}

/** One grader for a whole file of tests, so that its compiler stays warm. */
export function warmGrader() {
  const grader = new Grader();
  afterAll(() => grader.close());
  return grader;
}
