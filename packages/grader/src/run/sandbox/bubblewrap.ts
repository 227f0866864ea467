import { shellWord } from "../shell.ts";
import { resourceLimits } from "./limits.ts";
import { MountPlanner, ORIGINALS, withoutPrivateParts } from "./mounts.ts";
import type { Launch, Sandbox, Wrapped } from "./sandbox.ts";
import { hereDocument, throughWrappers } from "./scripts.ts";
import { systemCallFilter } from "./system-calls.ts";
import { becomeUser, handOver, isRealRoot, userFor } from "./user.ts";

export type Tools = Record<"bwrap" | "prlimit" | "setpriv", string>;

const NOBODY = 65534;
const HOST_NAME = "sandbox";
const [FILTER, USERS, HOSTS] = [7, 8, 9];
// No `--new-session`: the process already leads a session with no terminal, and must keep its group.
const NAMESPACES = ["--unshare-pid", "--unshare-net", "--unshare-ipc", "--unshare-uts"];
/** Root keeps these just long enough to become another user. */
const AS_ROOT = ["--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"];
/** In a user namespace of its own, a program's processes are counted apart from all others. */
const AS_PLAIN_USER = ["--unshare-user", "--uid", `${NOBODY}`, "--gid", `${NOBODY}`];

export class Bubblewrap implements Sandbox {
  readonly contains = true;
  readonly #tools: Tools;
  readonly #mounts: MountPlanner;
  readonly #isRoot = isRealRoot();

  constructor(tools: Tools, hidden: readonly string[]) {
    this.#tools = tools;
    this.#mounts = new MountPlanner(hidden);
  }

  wrap(request: Launch, workspaceRoot: string): Wrapped {
    const { bwrap, prlimit, setpriv } = this.#tools;
    const readOnly = [...(request.readOnly ?? []).flatMap(withoutPrivateParts), prlimit, setpriv];
    const launch = { ...request, readOnly };
    const { args: mounts, copiesFiles } = this.#mounts.plan(launch);
    const user = this.#isRoot ? userFor(workspaceRoot) : NOBODY;
    const filter = systemCallFilter();
    const wrappers = [
      [bwrap, ...NAMESPACES, "--unshare-cgroup-try", "--die-with-parent", "--hostname", HOST_NAME],
      this.#isRoot ? AS_ROOT : [...AS_PLAIN_USER, "--cap-drop", "ALL"],
      filter ? ["--seccomp", `${FILTER}`] : [],
      mounts,
      ["--file", `${USERS}`, "/etc/passwd", "--file", `${HOSTS}`, "/etc/hosts"],
      ["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/", "--"],
      this.#isRoot ? [setpriv, ...becomeUser(user), "--"] : [],
      [prlimit, ...resourceLimits(launch), "--"],
    ];
    const outside = [
      ...(this.#isRoot ? handOver(launch, workspaceRoot, user, launch.keepsFiles === true) : []),
      ...(filter ? [`exec ${FILTER}<${filter}`] : []),
      hereDocument(USERS, [`student:x:${user}:${user}::${launch.env.HOME ?? launch.cwd}:/bin/sh`]),
      hereDocument(HOSTS, [`127.0.0.1 localhost ${HOST_NAME}`, "::1 localhost"]),
    ];
    const inside = [
      `cd ${shellWord(launch.cwd)}`,
      ...(copiesFiles ? [`cp -RPu ${ORIGINALS}/. .`] : []),
    ];
    return throughWrappers(launch, wrappers.flat(), { outside, inside });
  }
}
