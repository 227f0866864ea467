import { BASIC_RULES, basicGame, DEFAULT_MAX_NUMBER } from "@autograder/core";
import * as z from "zod";
import { parseArguments } from "../command-line/arguments.ts";
import { playInTerminal } from "../terminal/play.ts";
import { gameSettings } from "./game-settings.ts";

const schema = z.object({ levelUp: z.boolean().default(false) });

export function run(args: unknown): Promise<number> {
  const { random, maxValue = DEFAULT_MAX_NUMBER } = gameSettings(args);
  const { levelUp } = parseArguments(schema, args);
  return playInTerminal(basicGame(random, maxValue, { ...BASIC_RULES, levelUp }));
}
