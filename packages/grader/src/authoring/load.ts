import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import * as z from "zod";
import type { Assignment } from "../engine/assignment.ts";
import { readLogFolder } from "../logs/log-folder.ts";
import { changeChecks } from "./change-checks.ts";
import type { Draft, Source } from "./draft.ts";
import { FORMAT_VERSION, SETTINGS_FILE } from "./schema.ts";
import { YamlFile } from "./yaml/yaml-file.ts";

/** Just enough of the file to tell which kind of assignment it is. */
const kindSchema = z.looseObject({
  format: z.unknown().optional(),
  extends: z.string().optional(),
  module: z.string().optional(),
});

/** Reads an instructor's own assignment. */
export async function loadFolder(folder: string): Promise<Assignment> {
  const file = new YamlFile(join(folder, SETTINGS_FILE));
  const logs = join(folder, "logs");
  const source: Source = {
    folder,
    file,
    readLogs: (game, names) => (existsSync(logs) ? readLogFolder(logs, game, names) : []),
  };
  const { keys, assignment } = await draftOf(source);
  return {
    ...assignment,
    folder,
    id: keys.id ?? assignment.id,
    title: keys.title ?? assignment.title,
    checks: changeChecks(assignment, keys.checks ?? {}, file),
    languages: keys.languages ?? assignment.languages,
    whitespace: keys.whitespace ?? assignment.whitespace,
    limits: { ...assignment.limits, ...keys.limits },
    manual: keys.manual ?? assignment.manual,
    solution: keys.solution === undefined ? undefined : () => resolve(folder, keys.solution ?? ""),
  };
}

async function draftOf(source: Source): Promise<Draft> {
  const { file } = source;
  const kind = file.parse(kindSchema, file.value ?? {});
  if (typeof kind.format === "number" && kind.format > FORMAT_VERSION)
    file.fail(
      ["format"],
      `this grader reads format ${FORMAT_VERSION}, not ${kind.format}. Update the grader.`,
    );
  return (await import("./extend.ts")).extendBuiltIn(source, kind.extends ?? "");
}
