import type { Command } from "@autograder/cli/command-line/command-line";
import { checkCommand } from "./check/command.ts";
import { exportCommand } from "./export/command.ts";
import { gradeCommand } from "./grade/command.ts";
import { mergeCommand } from "./merge/command.ts";

/** Each `command.ts` holds only what help shows, so that `grader --help` loads nothing else. */
export const COMMANDS: readonly Command[] = [
  checkCommand,
  gradeCommand,
  mergeCommand,
  exportCommand,
];
