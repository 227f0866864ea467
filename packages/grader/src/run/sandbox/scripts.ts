import { shellWord } from "../shell.ts";
import { type Launch, STARTED, STATUS_DESCRIPTOR, type Wrapped } from "./sandbox.ts";

const SHELL = "/bin/sh";
const SAVED_STDERR = 6;

/**
 * Runs `launch` through `wrappers`, each of which starts the next. Until the program starts, errors
 * go to the status pipe, so that they cannot be taken for the program's. The wrappers may be root,
 * so they never get the program's environment, which may preload a library.
 */
export function throughWrappers(
  launch: Launch,
  wrappers: string[],
  scripts: { outside: string[]; inside: string[] },
): Wrapped {
  const inside = [
    "set -e",
    "umask 022",
    ...scripts.inside,
    `command -v -- "$0" >/dev/null || { echo "there is no program $0" >&2; exit 1; }`,
    `printf ${STARTED} >&2`,
    `exec 2>&${SAVED_STDERR} ${SAVED_STDERR}>&-`,
    "unset PATH PWD OLDPWD",
    ...Object.entries(launch.env).map(([name, value]) => `export ${shellWord(`${name}=${value}`)}`),
    'exec "$0" "$@"',
  ];
  const outside = [
    `exec ${SAVED_STDERR}>&2 2>&${STATUS_DESCRIPTOR} ${STATUS_DESCRIPTOR}>&-`,
    ...scripts.outside,
    'exec "$0" "$@"',
  ];
  const program = [SHELL, "-c", inside.join("\n"), launch.command, ...launch.args];
  return {
    command: SHELL,
    args: ["-c", outside.join("\n"), ...wrappers, ...program],
    cwd: launch.cwd,
    env: { PATH: "/usr/bin:/bin:/run/current-system/sw/bin" },
    supervised: true,
  };
}

/** A shell line that puts these lines of text on a descriptor. */
export function hereDocument(descriptor: number, lines: string[]): string {
  const text = lines.map((line) => line.replaceAll("\n", " ")).join("\n");
  return `exec ${descriptor}<<'END'\n${text}\nEND`;
}
