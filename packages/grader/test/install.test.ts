import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { packageRoot } from "../src/paths.ts";

const GENERATED = /^(node_modules|dist|types|\.git|\.turbo|\.tools)$/;
const QUIETLY = ["--no-audit", "--no-fund", "--prefer-offline"];

const LIBRARY_USER = `
import { check, type Report } from "autograder";
const report: Report = await check("GuessingGame.java", { only: "source" });
// @ts-expect-error The score is typed, so it is not just anything.
const wrong: string = report.score;
console.log(report.assignment, report.status);
`;

// As in a user's shell, which knows nothing of the pnpm that runs these tests.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cafile)$)|pnpm_|turbo_|github_|node_path)/i.test(name),
  ),
);
const run = (cwd, command, args, more = {}) =>
  execa(command, args, { cwd, env, extendEnv: false, ...more });

let scratch;
let repository;

beforeAll(async () => {
  scratch = mkdtempSync(join(tmpdir(), "test-"));
  repository = join(scratch, "repository");
  cpSync(packageRoot, repository, {
    recursive: true,
    filter: (path) => !GENERATED.test(basename(path)),
  });
  const git = (...args) =>
    run(repository, "git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args]);
  await git("init");
  await git("add", ".");
  await git("commit", "--no-gpg-sign", "--no-verify", "-m", "The working tree");
  return () => rmSync(scratch, { recursive: true });
});

function project(name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  cpSync(join(packageRoot, "examples", "GuessingGame.java"), join(folder, "GuessingGame.java"));
  return folder;
}

function testPrograms(place) {
  test("grader check grades the example", async () => {
    const { folder, bin } = place();
    const { stdout } = await run(folder, join(bin, "grader"), ["check", "GuessingGame.java"]);
    expect(stdout).toMatch(/^Score: (\d+)\/\1, passed/);
  });

  test("games guess plays", async () => {
    const { folder, bin } = place();
    const { stdout } = await run(folder, join(bin, "games"), ["guess", "--max-value", "1"], {
      input: "1\nn\n",
    });
    expect(stdout).toContain("You got it right in 1 guess!");
  });
}

describe("installed in a project from npm pack's tarball", () => {
  let folder;

  beforeAll(async () => {
    folder = project("from-tarball");
    await run(repository, "npm", ["pack", "--pack-destination", scratch]);
    const tarball = readdirSync(scratch).find((name) => name.endsWith(".tgz"));
    await run(folder, "npm", ["install", ...QUIETLY, join(scratch, tarball)]);
  }, 400_000);

  testPrograms(() => ({ folder, bin: join(folder, "node_modules", ".bin") }));

  test("the library type-checks, its own declarations included, and runs", async () => {
    writeFileSync(join(folder, "use.ts"), LIBRARY_USER);
    const tsc = join(packageRoot, "node_modules", ".bin", "tsc");
    await run(folder, tsc, ["--strict", "--module", "nodenext", "--target", "es2022", "use.ts"]);
    expect((await run(folder, "node", ["use.js"])).stdout).toBe("guess passed");
  });

  test("an export carries a grader that works by itself", async () => {
    await run(folder, "npx", ["grader", "export", "gitlab", "-a", "guess", "--out", "."]);
    await run(folder, "unzip", ["-q", ".grader/kit.zip", "-d", join(scratch, "kit")]);
    const args = [join(scratch, "kit", "check.sh"), "GuessingGame.java", "--only", "source"];
    expect((await run(folder, "bash", args)).stdout).toContain(", passed");
  });
});

describe("installed globally from a git URL", () => {
  let folder;

  beforeAll(async () => {
    folder = project("from-git");
    const url = `git+${pathToFileURL(repository)}`;
    await run(folder, "npm", [
      "install",
      ...QUIETLY,
      "--global",
      "--prefix",
      join(scratch, "global"),
      url,
    ]);
  }, 400_000);

  testPrograms(() => ({ folder, bin: join(scratch, "global", "bin") }));
});
