import type { Command } from "@autograder/cli/command-line/command";
import { TARGET_NAMES } from "../../export/target-names.ts";
import { assignmentOption } from "../assignment-option.ts";

export const exportCommand: Command = {
  usage: "export <target>",
  summary: "Write a set-up for Gradescope or CI, or starter files",
  positionals: { target: { choices: TARGET_NAMES, describe: "What to write" } },
  options: {
    assignment: assignmentOption,
    out: { type: "string", demandOption: true, describe: "A folder, or the name of a zip" },
    force: { type: "boolean", describe: "Replace files that are already there" },
  },
  examples: [
    ["$0 export gradescope -a guess --out autograder.zip", "Write the zip to upload"],
    ["$0 export github -a guess --out .", "Grade every push to this repository"],
    ["$0 export starter -a rps --out handout", "Write the files that students start from"],
  ],
  load: () => import("./run.ts"),
};
