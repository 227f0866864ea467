import type { Command } from "@autograder/cli/command-line/command-line";

export const initCommand: Command = {
  usage: "init <folder>",
  summary: "Start an assignment of your own",
  positionals: { folder: { type: "string", describe: "The new assignment's folder" } },
  options: {
    extends: { type: "string", describe: "Change this built-in assignment" },
  },
  examples: [["$0 init my-guess --extends guess", "Change the wording, rules or points of guess"]],
  load: () => import("./run.ts"),
};
