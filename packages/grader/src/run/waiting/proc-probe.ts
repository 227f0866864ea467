import { readdirSync, readlinkSync } from "node:fs";
import { HAS_PROC, processTree, readProc } from "../process-tree.ts";

/** System call numbers of read and readv, and of the waits on an epoll that take milliseconds. */
const SYSCALLS: Partial<Record<string, { read: number[]; epoll: number[] }>> = {
  x64: { read: [0, 19], epoll: [232, 281] },
  arm64: { read: [63, 65], epoll: [22] },
};
const syscalls = SYSCALLS[process.arch];

export function canProbe(): boolean {
  return HAS_PROC && syscalls !== undefined && readProc("self/syscall") !== "";
}

/** Looks in Linux's /proc at what a process tree is blocked on. */
export class ProcProbe {
  readonly #root: number;
  #reader?: { task: string; call: string } | undefined;

  constructor(root: number) {
    this.#root = root;
  }

  /** Cheap: whether the thread that read last time is in the same kind of call again. */
  sameReaderWaits(): boolean {
    return this.#reader !== undefined && callOf(this.#reader.task) === this.#reader.call;
  }

  /** Node's collector keeps a timer for seconds after the start, while the program only waits for input. */
  listensBesideATimer(): boolean {
    const input = link(`${this.#root}/fd/0`);
    return processTree(this.#root).some(({ pid }) =>
      tasksOf(pid).some((task) => waitsFor(input, task, true)),
    );
  }

  readsTerminal(): boolean {
    return this.#reader !== undefined && link(`${this.#reader.task}/fd/0`).startsWith("/dev/pts/");
  }

  /**
   * `asleep`: no thread can run, so none is about to print. `blind`: a thread's calls cannot be seen,
   * as another user's cannot in a container.
   */
  scan(): { reading: boolean; asleep: boolean; blind: boolean } {
    const input = link(`${this.#root}/fd/0`);
    const tasks = processTree(this.#root).flatMap(({ pid }) => tasksOf(pid));
    const task = tasks.find((each) => waitsFor(input, each));
    if (task) this.#reader = { task, call: callOf(task) };
    const asleep = tasks.every((each) => !/\) [RD] [^)]*$/.test(readProc(`${each}/stat`)));
    return { reading: task !== undefined, asleep, blind: !task && tasks.some(isClosedToUs) };
  }
}

function waitsFor(input: string, task: string, allowsTimer = false): boolean {
  const [number, descriptor, , , timeout = ""] = readProc(`${task}/syscall`).split(" ");
  const isInput = (fd: string | undefined): boolean => {
    const target = link(`${task}/fd/${Number(fd)}`);
    return target !== "" && (target === input || target.startsWith("/dev/pts/"));
  };
  if (number === "" || syscalls === undefined) return false;
  if (syscalls.read.includes(Number(number))) return isInput(descriptor);
  // With a timeout, an event loop has a timer pending that may yet print.
  if (!syscalls.epoll.includes(Number(number)) || !(allowsTimer || timeout.endsWith("ffffffff")))
    return false;
  const watched = readProc(`${task}/fdinfo/${Number(descriptor)}`).matchAll(/^tfd:\s*(\d+)/gm);
  return [...watched].some(([, fd]) => isInput(fd));
}

function isClosedToUs(task: string): boolean {
  return readProc(`${task}/syscall`) === "" && /\) S [^)]*$/.test(readProc(`${task}/stat`));
}

/** The call's number and descriptor. */
function callOf(task: string): string {
  return readProc(`${task}/syscall`).split(" ", 2).join(" ");
}

function tasksOf(pid: number): string[] {
  try {
    return readdirSync(`/proc/${pid}/task`).map((thread) => `${pid}/task/${thread}`);
  } catch {
    return [];
  }
}

function link(path: string): string {
  try {
    return readlinkSync(`/proc/${path}`);
  } catch {
    return "";
  }
}
