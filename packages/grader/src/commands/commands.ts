import type { Command } from "@autograder/cli/command-line/command-line";
import { checkCommand } from "./check/command.ts";

/** Each `command.ts` holds only what help shows, so that `grader --help` loads nothing else. */
export const COMMANDS: readonly Command[] = [checkCommand];
