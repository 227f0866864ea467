import { join } from "node:path";
import { execa } from "execa";
import { packageRoot } from "../../src/paths.ts";

export const GRADER_BIN = join(packageRoot, "bin", "grader.js");
export const GAMES_BIN = join(packageRoot, "bin", "games.js");

/** Runs the built `grader`, as it runs outside GitHub Actions unless `env` says otherwise. */
export function runGrader(
  args: string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv; input?: string } = {},
) {
  return execa(process.execPath, [GRADER_BIN, ...args], {
    ...options,
    env: { GITHUB_ACTIONS: undefined, GITHUB_STEP_SUMMARY: undefined, ...options.env },
    reject: false,
    stripFinalNewline: false,
  });
}
