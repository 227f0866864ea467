import type { Options } from "yargs";

export const assignmentOption: Options = {
  alias: "a",
  type: "string",
  describe: "An assignment's id, or the folder of your own",
};
