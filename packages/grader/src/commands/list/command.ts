import type { Command } from "@autograder/cli/command-line/command";
import { assignmentOption } from "../assignment-option.ts";

export const listCommand: Command = {
  usage: "list",
  summary: "List the assignments, or one assignment's checks",
  options: {
    assignment: assignmentOption,
    format: { choices: ["text", "json"], default: "text", describe: "How to write the list" },
  },
  examples: [
    ["$0 list", "List the built-in assignments"],
    ["$0 list -a guess", "List the checks of guess, with their points"],
  ],
  load: () => import("./run.ts"),
};
