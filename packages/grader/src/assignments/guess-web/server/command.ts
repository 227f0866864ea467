import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { ExamineContext } from "../../../engine/assignment.ts";
import { cleanEnvironment } from "../../../run/environment.ts";
import type { Launch } from "../../../run/sandbox/sandbox.ts";
import type { Plan } from "./plan.ts";

export function planCommand(
  { submission, workspace, sandbox }: ExamineContext,
  line: string,
): Plan {
  const { files, libraryFolders = [] } = submission;
  const isCopied = files.length > 0 || sandbox.contains;
  const cwd = isCopied ? workspace.folder("app", files) : resolve(submission.path);
  for (const { path, target } of isCopied && !sandbox.contains ? libraryFolders : []) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    symlinkSync(target, join(cwd, path), "junction");
  }
  // The user's own command may be Maven or npm, which need the user's settings.
  const env = sandbox.contains ? cleanEnvironment(workspace.folder("home")) : hostEnvironment();
  return { launch: { ...inShell(line, env), cwd }, listensOn: "either", warnings: [] };
}

export function hostEnvironment(): Record<string, string> {
  return Object.fromEntries(
    Object.entries(process.env).filter(
      (entry): entry is [string, string] => entry[1] !== undefined,
    ),
  );
}

export function inShell(
  line: string,
  env: Record<string, string>,
): Pick<Launch, "command" | "args" | "env"> {
  if (process.platform !== "win32") return { command: "/bin/sh", args: ["-c", line], env };
  // cmd.exe reads quotes in its own way, so the command reaches it through a variable.
  const command = process.env.ComSpec ?? "cmd.exe";
  return { command, args: ["/d", "/c", "%GRADER_COMMAND%"], env: { ...env, GRADER_COMMAND: line } };
}
