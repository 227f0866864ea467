import type { Command } from "../command-line/command.ts";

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
  {
    usage: "guess-basic",
    summary: "Play the short guessing exercise",
    options: {
      seed,
      "max-value": { type: "number", describe: "Secrets are below this number" },
      "level-up": { type: "boolean", describe: "Add a choice of range, validation and a prize" },
    },
    examples: [["$0 guess-basic --seed 5", "Play the handout's sample"]],
    load: () => import("./guess-basic.ts"),
  },
  {
    usage: "rps",
    summary: "Play Rock Paper Scissors",
    options: { seed },
    examples: [["$0 rps --seed 123456", "Play the course's sample"]],
    load: () => import("./rps.ts"),
  },
  {
    usage: "serve <game>",
    summary: "Serve a web assignment's reference, to play in a browser",
    positionals: { game: { choices: ["guess-web", "rps-web"], describe: "What to serve" } },
    options: {
      port: { type: "number", describe: "By default $PORT or 4567; 0 takes any free port" },
      host: { type: "string", describe: "The address to listen on; by default 127.0.0.1" },
      seed,
    },
    examples: [["$0 serve guess-web --port 8080", "Play at http://127.0.0.1:8080/"]],
    load: () => import("./serve.ts"),
  },
];
