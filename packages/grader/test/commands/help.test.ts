import { expect, test } from "vitest";
import { COMMANDS } from "../../src/commands/commands.ts";
import { runGrader } from "../support/cli.ts";

test.each(COMMANDS.map(({ usage }) => usage.split(" ")[0]))(
  "`grader %s --help` has examples",
  async (name) => {
    expect(await runGrader([name, "--help"])).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining(`Examples:\n  grader ${name}`),
    });
  },
);

test("the first help lists every command within 80 columns, and `help` leads on", async () => {
  const { stdout } = await runGrader(["--help"]);
  for (const { usage, summary } of COMMANDS) {
    expect(stdout).toContain(usage);
    expect(stdout).toContain(summary);
  }
  expect(stdout).not.toMatch(/.{81}/);
  expect((await runGrader(["help", "check"])).stdout).toContain("--watch");
});

test("the shell can complete commands and flags", async () => {
  const complete = async (...words: string[]) =>
    (
      await runGrader(["--get-yargs-completions", "grader", ...words], {
        env: { SHELL: "/bin/bash" },
      })
    ).stdout.split("\n");
  expect(await complete("")).toContain("check");
  expect(await complete("check", "--")).toContain("--watch");
});

test("`grader list` names the five assignments, and the checks of one", async () => {
  const { stdout } = await runGrader(["list", "--format", "json"]);
  expect(
    JSON.parse(stdout)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(["guess", "guess-basic", "guess-web", "rps", "rps-web"]);
  expect((await runGrader(["list", "-a", "guess"])).stdout).toMatch(/^stats\.best +4 /m);
});
