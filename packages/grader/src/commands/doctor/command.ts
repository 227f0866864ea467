import type { Command } from "@autograder/cli/command-line/command";

export const doctorCommand: Command = {
  usage: "doctor",
  summary: "Show what this machine can grade, and what it lacks",
  examples: [["$0 doctor", "Try each language, the sandbox and the browser"]],
  load: () => import("./run.ts"),
};
