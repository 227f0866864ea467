import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runGrader } from "../support/cli.ts";
import { fixturePath, scratchFolder } from "../support/files.ts";

test.each([
  ["28", "5", "2 4 3 yuppers 3 5 Nah"],
  ["159", "100", "50 75 60 65 62 y 28 YES 50 75 60 55 58 no"],
])("seed %s prints the course's log exactly", async (seed, max, inputs) => {
  const { stdout } = await runGrader([
    "generate",
    "--seed",
    seed,
    "--max-value",
    max,
    "--inputs",
    inputs,
    "--format",
    "plain",
  ]);
  expect(stdout).toBe(
    readFileSync(fixturePath(`known-answers/guess-seed${seed}-max${max}.txt`), "utf8"),
  );
});

test("--out keeps another log of the same name", async () => {
  const out = scratchFolder();
  for (const games of ["1", "2", "1"])
    await runGrader(["generate", "--seed", "3", "--games", games, "--out", out]);
  expect(readdirSync(out)).toEqual(["seed3-max100-2.log", "seed3-max100.log"]);
});

test("a page for a handout has the input bold and underlined", async () => {
  const { stdout } = await runGrader([
    "generate",
    "--seed",
    "42",
    "--inputs",
    "31 n",
    "--format",
    "html",
  ]);
  expect(stdout).toContain("Your guess? <b><ins>31</ins></b>");
});
