import { COMPLETION, type Command } from "./command.ts";

const HELP_WORDS = ["--help", "-h", "help"];

/** Runs the command that the arguments name, and returns its exit code. */
export async function runCommandLine(
  name: string,
  commands: readonly Command[],
  args: string[],
): Promise<number> {
  // Loading yargs takes longer than all the rest of the first help.
  if (args.length === 1 && HELP_WORDS.includes(args[0] ?? "")) {
    process.stdout.write(overview(name, commands));
    return 0;
  }
  const { parseAndRun } = await import("./parse.ts");
  return parseAndRun(name, commands, args[0] === "help" ? [...args.slice(1), "--help"] : args);
}

function overview(name: string, commands: readonly Command[]): string {
  const rows = [...commands, COMPLETION];
  const width = Math.max(...rows.map(({ usage }) => usage.length));
  const examples = commands.slice(0, 1).flatMap((first) => first.examples.slice(0, 1));
  return [
    `${name} <command> [options]`,
    "",
    "Commands:",
    ...rows.map(({ usage, summary }) => `  ${usage.padEnd(width)}  ${summary}`),
    "",
    ...examples.map(([command]) => `For example: ${command.replace("$0", name)}`),
    `Run "${name} <command> --help" for options and examples, or "${name} --version".`,
    "",
  ].join("\n");
}
