import { readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { packageRoot } from "../../../src/paths.ts";
import { runGrader } from "../../support/cli.ts";
import { scratchFolder } from "../../support/files.ts";

const game = readFileSync(join(packageRoot, "examples", "GuessingGame.java"));
const zip = zipSync({ "GuessingGame.java": game }, { level: 0 });

test.each([
  ["check nowhere.java", "nowhere.java does not exist."],
  ["check Game", 'Game does not exist. Did you mean "Game.java"?'],
  ["check hw 5", "Put quotes around a name"],
  ["Game.java", 'Put "check" before it.'],
  ["check empty", "empty is empty"],
  ["check cut.zip", "cut.zip is not a readable zip"],
  ["check altered.zip", "wrong checksum"],
  ["check escape.zip", "outside its folder"],
  ["check many.zip", "more than 2000 files"],
  ["check large", "more than 50 MB"],
  ["check hello.py", "Cannot tell which assignment hello.py is for. Add -a with one of: guess"],
  ["check Game.java -a gues", 'Did you mean "guess"?'],
  ["check Game.java --fromat json", 'Did you mean "--format"?'],
  ["check Game.java --format jsno", 'Did you mean "json"?'],
  ["check Game.java --seed many", "--seed needs a whole number"],
  ["check Game.java --case long-gam", 'Did you mean "long-game"?'],
  ["chekc Game.java", 'Did you mean "check"?'],
  ["generate --seed 28 --max-value 5 --inputs 2", "The inputs ran out"],
  ["generate --seed 1 --max-value 0", "--max-value needs a whole number from 1"],
  ["generate", "Add --seed (the seed of the game's generator)."],
  ["generate --seed 1 -a rps-web", "no console game"],
])("`grader %s` is refused in one line", async (args, message) => {
  const cwd = scratchFolder({
    "Game.java": game,
    "hello.py": "print('hello')",
    "empty/.DS_Store": "",
    "large/video.mp4": "",
    "cut.zip": zip.subarray(0, 500),
    "altered.zip": zip.with(200, 0),
    "escape.zip": zipSync({ "../Game.java": game }),
    "many.zip": zipSync(
      Object.fromEntries(
        Array.from({ length: args.includes("many.zip") ? 2001 : 1 }, (_, name) => [
          name,
          new Uint8Array(),
        ]),
      ),
    ),
  });
  truncateSync(join(cwd, "large/video.mp4"), 51 * 2 ** 20);
  const { stdout, stderr, exitCode } = await runGrader(args.split(" "), { cwd });
  expect(stderr).toContain(message);
  expect({ stdout, exitCode, lines: stderr.trim().split("\n").length }).toEqual({
    stdout: "",
    exitCode: 2,
    lines: 1,
  });
});

test("a missing JDK is the grader's failure, and not a zero", async () => {
  const cwd = scratchFolder({ "GuessingGame.java": game });
  const env = { PATH: cwd, JAVA_HOME: undefined };
  const { stdout, exitCode } = await runGrader(["check", "--format", "json"], { cwd, env });
  expect(exitCode).toBe(3);
  expect(JSON.parse(stdout)).toMatchObject({
    status: "error",
    error: expect.stringContaining("No JDK"),
  });
  expect(await runGrader(["doctor"], { env })).toMatchObject({
    exitCode: 3,
    stdout: expect.stringMatching(/Java +missing +No JDK/),
  });
});
