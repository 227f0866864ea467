import { once } from "node:events";
import { expect, onTestFinished, test, vi } from "vitest";
import { cleanEnvironment, findProgram } from "../../../src/run/environment.ts";
import { readProc } from "../../../src/run/process-tree.ts";
import { OtherUser } from "../../../src/run/sandbox/other-user.ts";
import { Workspace } from "../../../src/run/workspace.ts";
import { scratchFolder } from "../../support/files.ts";

// Only root can become another user; for anyone else the run reports these as skipped.
const asRoot = test.runIf(process.getuid() === 0);

async function shell(script, readOnly = []) {
  const tools = { prlimit: findProgram("prlimit"), setpriv: findProgram("setpriv") };
  const workspace = new Workspace(new OtherUser(tools));
  onTestFinished(() => workspace.close());
  const cwd = workspace.folder("run");
  const child = workspace.start({
    command: "/bin/sh",
    args: ["-c", script],
    cwd,
    env: cleanEnvironment(cwd),
    readOnly,
  });
  const [output] = await Promise.all([child.stdout.toArray(), once(child, "exit")]);
  return { workspace, output: output.join("").trim() };
}

asRoot("a program writes its own folder and no other", async () => {
  const { output } = await shell(
    `for f in . .. ${scratchFolder()}; do touch $f/new && echo $f; done`,
  );
  expect(output).toBe(".");
});

asRoot("a process that left its group and its environment ends with the workspace", async () => {
  const { workspace, output } = await shell(
    "setsid sh -c 'echo $$ >pid; exec env -i sleep 30' >/dev/null 2>&1 & until [ -s pid ]; do :; done; cat pid",
  );
  const isAlive = () => /^State:\s+[^ZX]/m.test(readProc(`${output}/status`));
  expect(isAlive()).toBe(true);
  await workspace.close();
  await vi.waitFor(() => expect(isAlive()).toBe(false), 10_000);
});

asRoot("a shim that the user cannot reach is the grader's failure", async () => {
  const { workspace } = await shell("true", [`${scratchFolder({ shim: "" })}/shim`]);
  expect(await workspace.sandboxFailure()).toContain("Permission denied");
});
