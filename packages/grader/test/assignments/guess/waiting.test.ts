import { describe } from "vitest";
import { testFixtures } from "./fixtures.ts";

// Without a shim: by /proc, as for any executable on Linux, and by quiet, as on Windows and macOS.
const ON_BOTH_PATHS = [
  "a new Scanner for each read",
  "JavaScript with callbacks",
  "C with buffered prompts and srand(time) in every game",
  "no space after the prompt",
  "a draw from 0",
  "waits for a key at the end",
];

describe.each(["proc", "quiet"] as const)("--wait %s", (wait) => {
  testFixtures(["correct", "faulty", "broken"], { wait }, ({ name }) =>
    ON_BOTH_PATHS.includes(name),
  );
});
