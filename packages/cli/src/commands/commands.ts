import type { Command } from "../command-line/command-line.ts";

const seed = { type: "number", describe: "Draw as Java's Random does from this seed" } as const;
const maxValue = { type: "number", describe: "The largest secret number" } as const;

export const COMMANDS: readonly Command[] = [
  {
    usage: "guess",
    summary: "Play the guessing game",
    options: { seed, "max-value": maxValue },
    examples: [["$0 guess --seed 28 --max-value 5", "Play the handout's sample"]],
    load: () => import("./guess.ts"),
  },
];
