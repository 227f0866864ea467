import {
  chmodSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { execa } from "execa";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { assetPath, packageRoot } from "../../src/paths.ts";
import { runGrader } from "../support/cli.ts";
import { scratchFolder } from "../support/files.ts";
import { testTool } from "../support/tools.ts";

const EXAMPLE = readFileSync(join(packageRoot, "examples", "GuessingGame.java"), "utf8");
const FAULTY = { "GuessingGame.java": EXAMPLE.replace("Your guess? ", "Your guess: ") };
const IS_ROOT = process.getuid() === 0;
const OUTSIDE_ACTIONS = { GITHUB_ACTIONS: undefined, GITHUB_STEP_SUMMARY: undefined };

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

async function exportTo(target, out) {
  const { exitCode, stderr } = await runGrader(["export", target, "-a", "guess", "--out", out]);
  expect({ exitCode, stderr }).toEqual({ exitCode: 0, stderr: "" });
}

describe("gradescope", () => {
  async function layout(files) {
    const root = scratchFolder();
    chmodSync(root, 0o755);
    await exportTo("gradescope", join(root, "autograder.zip"));
    await execa("unzip", ["-q", "autograder.zip", "-d", "source"], { cwd: root });
    cpSync(join(root, "source", "run_autograder"), join(root, "run_autograder"));
    cpSync(scratchFolder(files), join(root, "submission"), { recursive: true });
    mkdirSync(join(root, "results"));
    chmodSync(join(root, "results"), 0o777);
    const env = { ...OUTSIDE_ACTIONS, GRADER_CACHE: join(root, "cache") };
    const run = (...command) =>
      execa(command[0], command.slice(1), { cwd: root, env, reject: false });
    return { root, run, results: () => readJson(root, "results", "results.json") };
  }

  test("grades where no namespace can be made, and keeps the program from the results", async () => {
    const { root, run, results } = await layout({});
    const attempts = ["results/forged", "source/forged"].map(
      (path) => `new java.io.File("${root}/${path}").mkdir();`,
    );
    const program = FAULTY["GuessingGame.java"].replace(
      /void main\(.*\{/,
      `$&\n${attempts.join("\n")}`,
    );
    expect(program).toContain("forged");
    writeFileSync(join(root, "submission", "GuessingGame.java"), program);
    expect((await run("bash", "source/setup.sh")).exitCode).toBe(0);
    // Root in Docker lacks these two. A plain user gets bubblewrap instead.
    const container = IS_ROOT ? ["setpriv", "--bounding-set=-sys_admin,-sys_ptrace"] : [];
    const { exitCode, stderr } = await run(...container, "./run_autograder");
    expect(exitCode, stderr).toBe(0);
    const forged = () =>
      ["results", "source"].filter((name) => existsSync(join(root, name, "forged")));
    expect(forged()).toEqual([]);
    const plain = await runGrader(["check", join(root, "submission"), "--format", "json"], {
      cwd: root,
    });
    // The attempts are real: outside the autograder they succeed.
    expect(forged()).toEqual(["results", "source"]);
    const { score, tests } = results();
    expect(score).toBe(JSON.parse(plain.stdout).score);
    expect(tests.find(({ name }) => name.startsWith("format:")).status).toBe("failed");
  });

  test("gives an empty submission a result, and the grader's own failure none", async () => {
    const { root, run, results } = await layout({});
    expect((await run("./run_autograder")).exitCode).toBe(0);
    expect(results()).toMatchObject({ score: 0, output: expect.stringContaining("is empty") });
    writeFileSync(join(root, "submission", "GuessingGame.java"), EXAMPLE);
    rmSync(join(root, "source/node_modules/autograder/packages/grader/assets/java"), {
      recursive: true,
    });
    expect((await run("./run_autograder")).exitCode).toBe(3);
    expect(readdirSync(join(root, "results"))).toEqual([]);
  });
});

test("github writes a workflow that actionlint accepts, and whose steps grade the repository", async () => {
  const [cwd, temporary] = [scratchFolder(FAULTY), scratchFolder()];
  await exportTo("github", cwd);
  const workflow = join(cwd, ".github", "workflows", "grade.yml");
  await execa(testTool("actionlint"), [
    workflow,
    join(packageRoot, ".github", "workflows", "ci.yml"),
  ]);
  const script = parse(readFileSync(workflow, "utf8")).jobs.grade.steps.flatMap(
    ({ run }) => run ?? [],
  );
  const summary = join(temporary, "summary.md");
  const env = { GITHUB_ACTIONS: "true", GITHUB_STEP_SUMMARY: summary, RUNNER_TEMP: temporary };
  const { exitCode, stdout } = await execa("bash", ["-ec", script.join("\n")], {
    cwd,
    env,
    reject: false,
  });
  expect(exitCode).toBe(1);
  expect(stdout.match(/^::(error|warning) title=\w+/gm)).toEqual(["::error title=format"]);
  expect(readFileSync(summary, "utf8")).toContain("### Fix first: format");
});

test("gitlab writes a job that fails with a JUnit report", async () => {
  const cwd = scratchFolder(FAULTY);
  await exportTo("gitlab", cwd);
  const { script, artifacts } = parse(readFileSync(join(cwd, ".gitlab-ci.yml"), "utf8")).grade;
  const env = { ...OUTSIDE_ACTIONS, TMPDIR: scratchFolder() };
  const { exitCode, stdout } = await execa("bash", ["-ec", script.join("\n")], {
    cwd,
    env,
    reject: false,
  });
  expect(exitCode).toBe(1);
  expect(stdout).toContain("Fix first: format");
  expect(readFileSync(join(cwd, artifacts.reports.junit), "utf8")).toContain(
    'failures="1" errors="0"',
  );
});

test("classroom50 replaces a result that the student committed, and exits 0", async () => {
  const [cwd, bundle] = [
    scratchFolder({ ...FAULTY, "result.json": '{"score":100}' }),
    scratchFolder(),
  ];
  await exportTo("classroom50", bundle);
  const env = {
    ...OUTSIDE_ACTIONS,
    CLASSROOM: "cs1",
    ASSIGNMENT: "hw5",
    SUBMISSION_TAG: "submit/1",
    COMMIT_URL: "c",
  };
  await execa("python3", [join(bundle, "autograder.py")], { cwd, env });
  const result = readJson(cwd, "result.json");
  expect(result).toMatchObject({
    schema: "classroom50/result/v1",
    classroom: "cs1",
    assignment: "hw5",
    submission: "submit/1",
    review: "c",
  });
  expect(result.tests.filter(({ passed }) => !passed).map((each) => each["test-name"])).toEqual([
    expect.stringMatching(/^format:/),
  ]);
});

test("shellcheck accepts the exported scripts", async () => {
  const scripts = ["install-tools.sh", "check.sh", "setup.sh", "run_autograder"];
  const { stdout } = await execa(testTool("shellcheck"), scripts, {
    cwd: assetPath("export"),
    reject: false,
  });
  expect(stdout).toBe("");
});

test("replaces a changed file only when forced", async () => {
  const out = scratchFolder({ ".gitlab-ci.yml": "mine" });
  const args = ["export", "gitlab", "-a", "guess", "--out", out];
  expect(await runGrader(args)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("--force"),
  });
  expect(readdirSync(out)).toEqual([".gitlab-ci.yml"]);
  expect(readFileSync(join(out, ".gitlab-ci.yml"), "utf8")).toBe("mine");
  expect((await runGrader([...args, "--force"])).exitCode).toBe(0);
  expect((await runGrader(args)).exitCode).toBe(0);
});

test("says so when an assignment has no starter", async () => {
  const { exitCode, stderr } = await runGrader([
    "export",
    "starter",
    "-a",
    "guess",
    "--out",
    scratchFolder(),
  ]);
  expect({ exitCode, stderr }).toEqual({
    exitCode: 2,
    stderr: expect.stringContaining("no starter files"),
  });
});

test("writes an assignment's starter files", async () => {
  const out = scratchFolder();
  expect((await runGrader(["export", "starter", "-a", "rps-web", "--out", out])).exitCode).toBe(0);
  const names = readdirSync(out, { recursive: true });
  expect(names.filter((name) => name.endsWith(".jpg"))).toHaveLength(9);
});

test("carries an instructor's own assignment, with its hidden checks and without its solution", async () => {
  const settings =
    "format: 1\nextends: guess\nid: hw5\nsolution: Mine.java\nchecks:\n  format: { hidden: true }\n";
  const [folder, kit] = [
    scratchFolder({ "assignment.yaml": settings, "Mine.java": EXAMPLE }),
    scratchFolder(),
  ];
  const cwd = scratchFolder(FAULTY);
  expect((await runGrader(["export", "gitlab", "--out", cwd], { cwd: folder })).exitCode).toBe(0);
  await execa("unzip", ["-q", ".grader/kit.zip", "-d", kit], { cwd });
  expect(readdirSync(join(kit, "assignment"))).toEqual(["assignment.yaml"]);
  const options = { cwd, env: OUTSIDE_ACTIONS, reject: false };
  const { stdout } = await execa("bash", [join(kit, "check.sh")], options);
  expect(stdout).toMatch(/\(hw5\)\s+Fix first: format .*\s+Your instructor has hidden/);
});
