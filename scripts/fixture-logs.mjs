// Writes the built-in assignments' logs again. With --check, it only says which are stale.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const LOGS = {
  guess: {
    "seed28-max5": ["--seed=28", "--max-value=5", "--inputs=2 4 3 yuppers 3 5 Nah"],
    "seed159-max100": ["--seed=159", "--inputs=50 75 60 65 62 y 28 YES 50 75 60 55 58 no"],
    "seed42-max100": ["--seed=42", "--games=3"],
    "seed7-max1": ["--seed=7", "--max-value=1", "--inputs=1 Y 1 maybe"],
    "seed142-max1000000": ["--seed=142", "--max-value=1000000", "--games=1"],
  },
  "guess-basic": {
    "seed5-max10": ["--seed=5", "--inputs=34 10 5 6 7 n"],
    "seed42-max10": ["--seed=42", "--games=3"],
  },
  rps: {
    seed123456: ["--seed=123456", "--inputs=R P S r foo R P S x"],
    seed42: ["--seed=42", "--games=12"],
  },
};

const root = fileURLToPath(new URL("..", import.meta.url));
const stale = [];
for (const [assignment, logs] of Object.entries(LOGS)) {
  const folder = join(root, "fixtures", assignment, "logs");
  mkdirSync(folder, { recursive: true });
  const present = new Set(readdirSync(folder));
  for (const [name, flags] of Object.entries(logs)) {
    const args = [join(root, "bin", "grader.js"), "generate", "-a", assignment, ...flags];
    const text = execFileSync(process.execPath, args, { encoding: "utf8" });
    const path = join(folder, `${name}.log`);
    if (present.delete(`${name}.log`) && readFileSync(path, "utf8") === text) continue;
    if (process.argv.includes("--check")) stale.push(path);
    else writeFileSync(path, text);
  }
  stale.push(...[...present].map((name) => join(folder, name)));
}
if (stale.length > 0) {
  console.error(
    `Stale or unlisted logs (delete them, and run "pnpm fixtures"):\n${stale.join("\n")}`,
  );
  process.exitCode = 1;
}
