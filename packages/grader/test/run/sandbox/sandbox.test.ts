import {
  chmodSync,
  chownSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  rmSync,
} from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { execa } from "execa";
import { beforeAll, describe, expect, test } from "vitest";
import { USERS } from "../../support/users.ts";

const MEGABYTE = 2 ** 20;

describe.each(USERS)("graded by $name, a program", ({ ids }) => {
  let seen;

  beforeAll(async () => {
    const folder = mkdtempSync(join(tmpdir(), "test-"));
    const [home, program] = [join(folder, "home"), join(folder, "a/b/c/trials.mjs")];
    chmodSync(folder, 0o755);
    mkdirSync(home);
    if (ids.uid) chownSync(home, ids.uid, ids.gid);
    copyFileSync(join(import.meta.dirname, "meet.c"), join(folder, "meet.c"));
    await build({
      entryPoints: [join(import.meta.dirname, "trials.ts")],
      outfile: program,
      bundle: true,
      platform: "node",
      format: "esm",
      banner: {
        js: 'const require = (await import("node:module")).createRequire(import.meta.url);',
      },
    });
    const log = openSync(join(folder, "log"), "w");
    const stdio = ["ignore", "pipe", "pipe", ...Array(20).fill("ignore"), log];
    const options = { ...ids, stdio, cwd: folder, env: { HOME: home, SECRET: "of the host" } };
    seen = JSON.parse((await execa("node", [program, "meet.c"], options)).stdout);
    return () => rmSync(folder, { recursive: true });
  });

  test("is built into a folder that keeps its files, and leaves nothing", () => {
    expect(seen.build).toEqual({ succeeded: true, timedOut: false, output: "" });
    expect(seen.leftOver).toBe(false);
  });

  test("is an unprivileged user", () => {
    expect(seen.identity.stdout).toMatch(
      /^[1-9]\d*\nstudent\nCapPrm:\t0+\nCapEff:\t0+\nNoNewPrivs:\t1$/,
    );
    expect(seen.namespaces.stderr).toContain("Function not implemented");
  });

  test("gets only its own environment and the three standard streams", () => {
    const variables = seen.environment.stdout
      .split("\n")
      .filter((line) => !/^(GRADER_WORKSPACE|SHLVL)=/.test(line));
    expect(variables).toEqual(["A=it's $(x)"]);
    expect(seen.descriptors.stdout).toBe("012");
  });

  test("cannot reach a listener on the machine", () => {
    expect(seen.network).toMatchObject({ stdout: "refused", connections: 0 });
  });

  test("sees a toolchain in a private home, but no submission, result or other file", () => {
    expect(seen.sight.stdout).toBe("shim\ntool ran");
  });

  test("writes only to a copy of its folder and to its own /tmp", () => {
    expect(seen.writing).toMatchObject({ stdout: "in\n.\ndata\n/tmp", kept: false });
  });

  test("is limited in the size of a file and of its folder", () => {
    expect(Number(seen.fileSize.stdout)).toBe(64 * MEGABYTE);
    expect(Number(seen.folderSize.stdout)).toBe(128 * MEGABYTE);
    expect(seen.keptFolder.excess).toBe("wrote more than 512 MB of files");
  });

  test("is limited in processes, which starves no other submission", () => {
    const limit = 256 + 16 * availableParallelism();
    expect(seen.processes.started).toBeGreaterThan(limit - 6);
    expect(seen.processes.started).toBeLessThan(limit);
    expect(seen.processes.other).toBe("unharmed");
  });

  test("is limited in memory, summed over its processes", () => {
    expect(seen.memoryWithin).toMatchObject({ stdout: "survived", code: 0 });
    expect(seen.memoryAcross).toMatchObject({
      stdout: "",
      excess: "used more than 320 MB of memory",
    });
    expect(seen.memoryAtOnce.stdout).toBe("refused");
  });

  test("may reserve address space, as Node does", () => {
    expect(seen.node).toMatchObject({ stdout: "student65536", code: 0 });
  });

  test("is limited in CPU time", () => {
    expect(seen.cpu).toMatchObject({ stdout: "", code: 128 + 24 });
  });

  test("can be watched from outside, and is killed with a child that left its group", () => {
    expect(seen.watching).toMatchObject({ reading: true, survivors: 0 });
    expect(seen.watching.cpuSeconds).toBeGreaterThan(0.1);
  });

  test("is not blamed for a sandbox that did not start, and cannot pretend so", () => {
    expect(seen.failure).toEqual({ before: null, after: "there is no program /no/such/program" });
  });
});
