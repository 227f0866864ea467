import { parseArguments } from "@autograder/cli/command-line/arguments";
import * as z from "zod";
import { extendingText } from "../../authoring/init/extending.ts";
import { assertFree, idOf, writeAssignment } from "../../authoring/init/write.ts";
import { SETTINGS_FILE } from "../../authoring/schema.ts";

const schema = z.object({ folder: z.string().min(1), extends: z.string() });

export async function run(args: unknown): Promise<number> {
  const { folder, extends: base } = parseArguments(schema, args);
  assertFree(folder);
  writeAssignment(folder, { [SETTINGS_FILE]: await extendingText(idOf(folder), base) });
  process.stdout.write(`Wrote ${folder}/${SETTINGS_FILE}.\n`);
  return 0;
}
