const TRUSTED_AFTER = 3;

/** The lines at which one program is expected to wait, or has been seen to. */
export class Prompts {
  readonly #waits = new Map<string, number>();

  constructor(expected: readonly string[]) {
    for (const prompt of expected) this.#waits.set(keyOf(prompt), 0);
  }

  /** `trusted`: the program has waited at this last line so often that it need not be watched. */
  classify(output: string): "trusted" | "expected" | "unknown" {
    const waits = this.#waits.get(keyOf(output));
    if (waits === undefined) return "unknown";
    return waits >= TRUSTED_AFTER && output !== "" ? "trusted" : "expected";
  }

  forget(output: string): void {
    this.#waits.delete(keyOf(output));
  }

  learn(output: string): void {
    const key = keyOf(output);
    this.#waits.set(key, (this.#waits.get(key) ?? 0) + 1);
  }
}

/** The last line with its numbers masked, and its newline if it has one. */
function keyOf(output: string): string {
  const start = output.slice(0, -1).lastIndexOf("\n") + 1;
  return output
    .slice(Math.max(start, output.length - 200))
    .replace(/\d+/g, "0")
    .replace(/\r+\n$/, "\n");
}
