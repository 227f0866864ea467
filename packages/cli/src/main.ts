import { ArgumentError } from "./command-line/command.ts";
import { runCommandLine } from "./command-line/command-line.ts";
import { COMMANDS } from "./commands/commands.ts";

// A reader such as `head` may leave before the game ends.
process.stdout.on("error", () => process.exit(0));

try {
  process.exitCode = await runCommandLine("games", COMMANDS, process.argv.slice(2));
} catch (error) {
  process.stderr.write(`games: ${error instanceof Error ? error.message : error}\n`);
  process.exitCode = error instanceof ArgumentError ? 2 : 3;
}
