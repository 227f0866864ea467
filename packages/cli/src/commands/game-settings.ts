import { randomInt } from "node:crypto";
import { JavaRandom } from "@autograder/core";
import * as z from "zod";
import { maxValueArgument, parseArguments, seedArgument } from "../command-line/arguments.ts";

const schema = z.object({ seed: seedArgument.optional(), maxValue: maxValueArgument.optional() });

/** From the flags, or else from the variables that the grader gives to any executable. */
export function gameSettings(args: unknown): { random: JavaRandom; maxValue: number | undefined } {
  const flags = parseArguments(schema, args);
  const { seed, maxValue } = parseArguments(schema, {
    seed: flags.seed ?? numberFrom(process.env.GAME_SEED),
    maxValue: flags.maxValue ?? numberFrom(process.env.MAX_VALUE),
  });
  return { random: new JavaRandom(seed ?? randomInt(2 ** 47)), maxValue };
}

function numberFrom(variable: string | undefined): number | undefined {
  return variable ? Number(variable) : undefined;
}
