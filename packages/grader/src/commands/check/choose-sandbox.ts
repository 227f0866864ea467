import { NO_SANDBOX, type Sandbox } from "../../run/sandbox/sandbox.ts";

interface Flags {
  path: string;
  assignment?: string;
  sandbox: boolean;
  unprivileged: boolean;
}

export async function chooseSandbox(flags: Flags): Promise<Sandbox> {
  if (!flags.sandbox && !flags.unprivileged) return NO_SANDBOX;
  const { openSandbox, openUnprivileged } = await import("../../run/sandbox/open.ts");
  const hide = [flags.path, flags.assignment ?? flags.path];
  return flags.sandbox ? openSandbox({ hide }) : openUnprivileged({ hide });
}
