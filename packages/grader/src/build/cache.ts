import { createHash, randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  linkSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
} from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { onExit } from "../run/cleanup.ts";
import type { Workspace } from "../run/workspace.ts";

/**
 * A folder for what the grader builds of its own code, named by all that the contents depend on.
 * Nothing of a submission is ever kept there. Without a writable cache, `fallback` provides one.
 */
export function cacheFolder(
  kind: string,
  inputs: readonly (string | Uint8Array)[],
  fallback: Workspace,
): { path: string; isKept: boolean } {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(input).update("\0");
  const name = `${kind}-${hash.digest("hex").slice(0, 16)}`;
  try {
    const path = join(cacheRoot(), name);
    mkdirSync(path, { recursive: true });
    accessSync(path, constants.W_OK);
    // Whatever the umask, because sandboxed code may run as another user.
    chmodSync(path, 0o755);
    return { path: realpathSync(path), isKept: true };
  } catch {
    return { path: fallback.folder(name), isKept: false };
  }
}

/** Makes `path` unless it exists. It appears whole or not at all, and is never replaced. */
export async function makeOnce(
  path: string,
  make: (draft: string) => Promise<void>,
): Promise<void> {
  if (existsSync(path)) return;
  const draft = `${path}.${randomUUID()}.draft`;
  const discard = (): void => rmSync(draft, { force: true });
  const release = onExit(discard);
  try {
    await make(draft);
    chmodSync(draft, 0o644);
    publish(draft, path);
  } finally {
    discard();
    release();
  }
}

function publish(draft: string, path: string): void {
  try {
    linkSync(draft, path);
  } catch {
    // Another grader was first, or the file system has no links.
    if (!existsSync(path)) renameSync(draft, path);
  }
}

function cacheRoot(): string {
  const { GRADER_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env;
  const usual = process.platform === "darwin" ? "Library/Caches" : ".cache";
  return (
    GRADER_CACHE || join(LOCALAPPDATA || XDG_CACHE_HOME || join(homedir(), usual), "autograder")
  );
}
