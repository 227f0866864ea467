/** A process to start, and all that it may touch. */
export interface Launch {
  /** An absolute path. */
  command: string;
  args: string[];
  /** The whole environment. */
  env: Record<string, string>;
  /** The working folder. In a sandbox the process gets a size-limited copy, unless `keepsFiles`. */
  cwd: string;
  /** For a build: what the process writes to `cwd` is still there afterwards. */
  keepsFiles?: boolean;
  /** Files and folders to show beyond the system's own: toolchains, shims and built code. */
  readOnly?: string[];
  memoryMegabytes?: number;
  /** A backstop for the whole life of the process. */
  cpuSeconds?: number;
}

export interface Sandbox {
  /** Whether submitted code is kept from the network and from other files. */
  contains: boolean;
  /** The command that runs `launch` inside the sandbox, where every path keeps its name. */
  wrap(launch: Launch): Launch;
}

export const NO_SANDBOX: Sandbox = { contains: false, wrap: (launch) => launch };
