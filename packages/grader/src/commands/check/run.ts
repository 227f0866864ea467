import { writeFileSync } from "node:fs";
import {
  maxValueArgument,
  parseArguments,
  seedArgument,
} from "@autograder/cli/command-line/arguments";
import * as z from "zod";
import { check } from "../../engine/grader.ts";
import { EXIT_CODES } from "../../errors.ts";
import { FORMAT_NAMES, FORMATS, type Format } from "../../report/formats/formats.ts";

const schema = z.object({
  path: z.string().default("."),
  assignment: z.string().optional(),
  run: z.string().trim().min(1, "needs a command").optional(),
  url: z
    .url({ protocol: /^https?$/, error: "needs an address such as http://localhost:4567" })
    .optional(),
  only: z.enum(["behavior", "source"]).optional(),
  format: z.enum(FORMAT_NAMES),
  output: z.string().optional(),
  verbose: z.boolean().default(false),
  seed: seedArgument.optional(),
  maxValue: maxValueArgument.optional(),
  case: z.string().optional(),
  whitespace: z.enum(["strict", "default", "loose"]).optional(),
  strictReplay: z.boolean().optional(),
  thorough: z.boolean().optional(),
  isolation: z.enum(["auto", "process"]).optional(),
  wait: z.enum(["auto", "shim", "proc", "quiet"]).optional(),
});

export async function run(args: unknown): Promise<number> {
  const { path, format: formatName, output, verbose, ...options } = parseArguments(schema, args);
  const format: Format = FORMATS[formatName];
  const report = await check(path, options);
  const text = (await format.load()).render(report, { colour: false, columns: 100, verbose });
  if (output === undefined) process.stdout.write(text);
  else writeFileSync(output, text);
  return EXIT_CODES[report.status];
}
