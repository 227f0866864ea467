import { chmodSync, chownSync, existsSync } from "node:fs";
import { killUser } from "../process-tree.ts";
import { shellWord } from "../shell.ts";
import { resourceLimits } from "./limits.ts";
import type { Launch, Sandbox, Wrapped } from "./sandbox.ts";
import { throughWrappers } from "./scripts.ts";
import { becomeUser, handOver, userFor } from "./user.ts";

const GROUP_MAY_ENTER = 0o710;

/**
 * For root in a container that may make no namespaces, such as Gradescope's. The program has the
 * limits and a user of its own, but it sees the network and every file that anyone may read.
 */
export class OtherUser implements Sandbox {
  readonly contains = false;
  readonly #tools: Record<"prlimit" | "setpriv", string>;

  constructor(tools: Record<"prlimit" | "setpriv", string>) {
    this.#tools = tools;
  }

  wrap(launch: Launch, workspaceRoot: string): Wrapped {
    const { prlimit, setpriv } = this.#tools;
    const user = userFor(workspaceRoot);
    chownSync(workspaceRoot, 0, user);
    chmodSync(workspaceRoot, GROUP_MAY_ENTER);
    const wrappers = [setpriv, ...becomeUser(user), "--", prlimit, ...resourceLimits(launch), "--"];
    // A shim that the user cannot reach would make a correct program crash.
    const inside = (launch.readOnly ?? [])
      .filter((path) => existsSync(path))
      .map((path) => `[ -r ${shellWord(path)} ] || ls -- ${shellWord(path)}`);
    return throughWrappers(launch, wrappers, {
      outside: handOver(launch, workspaceRoot, user, true),
      inside,
    });
  }

  sweep(workspaceRoot: string): void {
    killUser(userFor(workspaceRoot));
  }
}
