/**
 * How a language's shim talks to the grader, on the program's own standard streams.
 *
 * Among its output, a shim writes markers: NUL, `grader:`, an event and a newline. `read` comes
 * before each line that the program takes. A host, which runs many cases, also writes `ready` when
 * it has started, and `exit CODE` or `stuck` after a case, adding `last` if it can run no more.
 *
 * The grader sends input as plain lines. Commands to a host are lines that start with \x01.
 * A program that forges a marker only garbles its own dialogue: verdicts are made in the grader.
 */
export const MARKER_START = "\0grader:";

export const ABORT_COMMAND = "\x01abort\n";

export function startCommand(seed: number, target: readonly string[]): string {
  return `${["\x01start", seed, ...target].join("\t")}\n`;
}
