import { DEFAULT_MAX_VALUE, guessGame } from "@autograder/core";
import { playInTerminal } from "../terminal/play.ts";
import { gameSettings } from "./game-settings.ts";

export function run(args: unknown): Promise<number> {
  const { random, maxValue } = gameSettings(args);
  return playInTerminal(guessGame(random, maxValue ?? DEFAULT_MAX_VALUE));
}
