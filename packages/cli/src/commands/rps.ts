import { rpsGame } from "@autograder/core";
import { playInTerminal } from "../terminal/play.ts";
import { gameSettings } from "./game-settings.ts";

export function run(args: unknown): Promise<number> {
  return playInTerminal(rpsGame(gameSettings(args).random));
}
