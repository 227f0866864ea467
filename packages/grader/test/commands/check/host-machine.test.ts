import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { packageRoot } from "../../../src/paths.ts";
import { runGrader } from "../../support/cli.ts";
import { fixturePath, scratchFolder } from "../../support/files.ts";

const java = readFileSync(join(packageRoot, "examples", "GuessingGame.java"), "utf8");
const python = readFileSync(fixturePath("guess/programs/game.py"), "utf8");
const PATIENTLY = { timeout: 60_000 };

function isAlive(pid: string) {
  return existsSync(`/proc/${pid}`) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
}

test("the host's locale and Java options change nothing, and neither files nor folders are left", async () => {
  const source = java.replace(
    'println("Guesses/game  = " + Math.round(average * 10) / 10.0',
    'printf("Guesses/game  = %.1f%n", average',
  );
  const cwd = scratchFolder({ "José Ñ/GuessingGame.java": source });
  const TMPDIR = scratchFolder();
  const env = {
    TMPDIR,
    LANG: "C",
    LC_ALL: "C",
    JAVA_TOOL_OPTIONS: "-Duser.language=de -Duser.country=DE",
  };
  const { stdout, exitCode } = await runGrader(["check", "José Ñ", "--only", "behavior"], {
    cwd,
    env,
  });
  expect(stdout).toContain("Score: 70/70");
  expect(exitCode).toBe(0);
  expect(readdirSync(TMPDIR)).toEqual([]);
  expect(readdirSync(join(cwd, "José Ñ"))).toEqual(["GuessingGame.java"]);
  expect(readFileSync(join(cwd, "José Ñ/GuessingGame.java"), "utf8")).toBe(source);
});

test("a cache that cannot be written only costs time", async () => {
  const cwd = scratchFolder({ "GuessingGame.java": java, file: "" });
  const { stdout } = await runGrader(["check", "--case", "two-games"], {
    cwd,
    env: { GRADER_CACHE: join(cwd, "file") },
  });
  expect(stdout).toContain("passed");
});

test("Ctrl-C kills the whole tree, even a child in a session of its own, and removes the copy", async () => {
  const [cwd, TMPDIR] = [scratchFolder({ "a.txt": "" }), scratchFolder()];
  const pids = join(cwd, "pids");
  const command = `sleep 60 & a=$!; setsid sleep 60 & echo $$ $a $! > ${pids}; wait`;
  const grader = runGrader(["check", "-a", "guess", "--run", command], { cwd, env: { TMPDIR } });
  await vi.waitFor(() => expect(readFileSync(pids, "utf8")).toMatch(/\n$/), PATIENTLY);
  const started = readFileSync(pids, "utf8").trim().split(" ");
  expect(started.filter(isAlive)).toHaveLength(3);
  grader.kill("SIGINT");
  expect(await grader).toMatchObject({ exitCode: 130, stderr: "" });
  await vi.waitFor(() => expect(started.filter(isAlive)).toEqual([]));
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test("--watch checks again on save, and outlasts a broken file", async () => {
  const cwd = scratchFolder({ "game.py": python });
  const grader = runGrader(["check", "game.py", "--watch", "--case", "two-games"], { cwd });
  let seen = "";
  for (const stream of [grader.stdout, grader.stderr])
    stream.on("data", (chunk) => (seen += chunk));
  const expectNext = async (text: string) => {
    await vi.waitFor(
      () => expect(seen).toMatch(new RegExp(`(?=[^]*Watching)[^]*${text}`)),
      PATIENTLY,
    );
    seen = "";
  };
  try {
    await expectNext("passed");
    writeFileSync(join(cwd, "game.py"), "");
    await expectNext("Cannot tell which assignment");
    writeFileSync(join(cwd, "game.py"), python.replace("Your guess", "You guess"));
    await expectNext("Fix first: format");
  } finally {
    grader.kill("SIGINT");
  }
  expect((await grader).exitCode).toBe(130);
});
