import { createInterface } from "node:readline";
import type { Dialogue, Line, Step } from "@autograder/core";

const HAIKU = ["A number lies hid", "Higher, lower, drawing near", "One more guess will tell"];
const INTERRUPTED = 130;

/** Plays a game on standard input and output, be they a terminal or pipes. Returns the exit code. */
export async function playInTerminal(dialogue: Dialogue): Promise<number> {
  // The terminal's own line editing is enough, and leaves the prompts exactly as they are printed.
  const reader = createInterface({ input: process.stdin, terminal: false });
  const answers = reader[Symbol.asyncIterator]();
  let exitCode = 0;
  const interrupt = (): void => {
    exitCode = INTERRUPTED;
    reader.close();
  };
  process.once("SIGINT", interrupt);
  for (let state = dialogue.next(); ; ) {
    process.stdout.write(stepText(state.value));
    if (state.done) break;
    const answer = await answers.next();
    if (answer.done) {
      process.stdout.write("\n");
      break;
    }
    state = dialogue.next(answer.value);
  }
  process.off("SIGINT", interrupt);
  reader.close();
  process.stdin.destroy();
  return exitCode;
}

function stepText({ lines, prompt }: Step): string {
  return (
    lines
      .flatMap(spoken)
      .map((text) => `${text}\n`)
      .join("") + (prompt?.text ?? "")
  );
}

function spoken({ text, freeLines }: Line): string[] {
  if (freeLines === undefined) return [text];
  return Array.from({ length: freeLines }, (_, index) => HAIKU[index % HAIKU.length] ?? text);
}
