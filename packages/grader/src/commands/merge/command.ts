import type { Command } from "@autograder/cli/command-line/command";
import { resultOptions } from "../grade/result-options.ts";

export const mergeCommand: Command = {
  usage: "merge <shards..>",
  summary: "Join the results of a class that was graded in shards",
  positionals: { shards: { type: "string", describe: "The output folder of each shard" } },
  options: resultOptions,
  examples: [["$0 merge part1 part2 --out grades", "Join the shards 1/2 and 2/2"]],
  load: () => import("./run.ts"),
};
