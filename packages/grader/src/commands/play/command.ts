import type { Command } from "@autograder/cli/command-line/command";
import { assignmentOption } from "../assignment-option.ts";

export const playCommand: Command = {
  usage: "play",
  summary: "Play an assignment's game, with your wording and rules",
  options: {
    assignment: { ...assignmentOption, demandOption: true },
    seed: { type: "number", describe: "The seed of the game's generator" },
    "max-value": { type: "number", describe: "The value of the game's constant" },
  },
  examples: [
    ["$0 play -a my-guess --seed 28", "Play the game that my-guess/assignment.yaml describes"],
  ],
  load: () => import("./run.ts"),
};
