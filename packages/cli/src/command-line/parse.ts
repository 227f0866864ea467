import { existsSync } from "node:fs";
import yargs, { type Argv } from "yargs";
import manifest from "../../../../package.json" with { type: "json" };
import { ArgumentError, COMPLETION, type Command } from "./command.ts";
import { didYouMean } from "./suggest.ts";

const VERSION: string = manifest.version;

/** Runs the command that the arguments name, and returns its exit code. */
export async function parseAndRun(
  name: string,
  commands: readonly Command[],
  args: string[],
): Promise<number> {
  let exitCode = 0;
  const parser = yargs(args)
    .scriptName(name)
    .locale("en")
    .version(VERSION)
    .alias("h", "help")
    .completion(COMPLETION.usage, COMPLETION.summary)
    .demandCommand(1, `Name a command: ${commands.map(commandName).join(", ")}.`)
    .strict()
    .exitProcess(false)
    .wrap(Math.min(100, process.stdout.columns || 100))
    .fail((message, error) => {
      if (error && error.name !== "YError") throw error;
      throw new ArgumentError(explain(message, name, commands, args));
    });
  for (const command of commands) {
    parser.command(
      command.usage,
      command.summary,
      (builder) => describe(builder, command),
      async (parsed) => {
        exitCode = await (await command.load()).run(parsed);
      },
    );
  }
  await parser.parseAsync();
  return exitCode;
}

function describe(
  builder: Argv,
  { usage, summary, positionals, options, examples }: Command,
): Argv {
  for (const [key, positional] of Object.entries(positionals ?? {}))
    builder.positional(key, positional);
  for (const [key, option] of Object.entries(options ?? {})) {
    builder.option(key, { requiresArg: option.type !== "boolean", ...option });
  }
  return builder.usage(`$0 ${usage}\n\n${summary}`).example(examples);
}

function commandName({ usage }: Command): string {
  return usage.split(" ")[0] ?? usage;
}

function explain(
  message: string,
  name: string,
  commands: readonly Command[],
  args: string[],
): string {
  const command = commands.find((each) => commandName(each) === args[0]);
  const help = `See "${name} ${command ? `${commandName(command)} ` : ""}--help".`;
  const unknown = /^Unknown arguments?: ([^,]+)/.exec(message)?.[1];
  if (unknown !== undefined && !command && args[0] && !args[0].startsWith("-")) {
    const takesPath = commands.find(({ usage }) => usage.endsWith("[path]"));
    const advice =
      takesPath && existsSync(args[0])
        ? ` Put "${commandName(takesPath)}" before it.`
        : didYouMean(args[0], commands.map(commandName));
    return `There is no command "${args[0]}".${advice} ${help}`;
  }
  const flag = args
    .map((arg) => arg.split("=")[0] ?? arg)
    .find((arg) => arg.replace(/^--?(no-)?/, "") === unknown);
  if (flag?.startsWith("-")) {
    const flags = Object.keys(command?.options ?? {}).map((key) => `--${key}`);
    return `There is no option ${flag}.${didYouMean(flag, flags)} ${help}`;
  }
  if (unknown !== undefined && args.includes(unknown))
    return `${message}. Put quotes around a name or a value that has spaces. ${help}`;
  const missing = /^Missing required arguments?: ([^,]+)/.exec(message)?.[1];
  if (missing !== undefined)
    return `Add --${missing} (${command?.options?.[missing]?.describe?.replace(/^\w/, (letter) => letter.toLowerCase())}). ${help}`;
  const choice = /Argument: (\S+), Given: "(.*?)", Choices: (.*)/.exec(message);
  if (!choice) return `${message.replace(/\.?$/, ".")} ${help}`;
  const [, key, given = "", quoted = ""] = choice;
  const choices = quoted.replaceAll('"', "").split(", ");
  return `"${given}" is not a choice for ${key}.${didYouMean(given, choices)} Choose from: ${choices.join(", ")}.`;
}
