import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Constants, RunContext } from "../engine/assignment.ts";
import type { Submission, SubmissionFile } from "../intake/submission.ts";
import { cleanEnvironment, findProgram } from "../run/environment.ts";
import type { Runnable } from "../run/runnable.ts";
import type { Launch } from "../run/sandbox/sandbox.ts";
import { shellWord } from "../run/shell.ts";
import { findJdk } from "./java/jdk.ts";
import { sandboxedTools } from "./sandboxed-tools.ts";

/** The first bytes of a script, and of Linux, Windows and macOS programs. */
const EXECUTABLE_START = /^(2321|7f454c46|4d5a|c[ef]faedfe|cafebabe00000002)/;
const NOT_A_GAME = /(^|\/)(mvnw|gradlew|[^/]*\.(so|dll|dylib|o))$/;

export function findExecutables({ files, entry }: Submission): SubmissionFile[] {
  return files.filter(({ path, bytes }) => {
    if (entry === undefined ? NOT_A_GAME.test(path) : path !== entry) return false;
    return (
      /\.(jar|bat|cmd)$/i.test(path) ||
      EXECUTABLE_START.test(Buffer.from(bytes.subarray(0, 8)).toString("hex"))
    );
  });
}

/** A shell command or a ready-made program. It gets its constants from the environment, or not at all. */
export async function openCommand(
  context: RunContext,
  what: string | SubmissionFile,
): Promise<(constants: Constants) => Runnable> {
  const { submission, workspace, sandbox } = context;
  const files = submission.files.map((file) =>
    file === what ? { ...file, executable: true } : file,
  );
  const cwd =
    files.length > 0 || sandbox.contains
      ? workspace.folder("copy", files)
      : resolve(submission.path);
  for (const { path, target } of sandbox.contains || files.length === 0
    ? []
    : (submission.libraryFolders ?? [])) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    symlinkSync(target, join(cwd, path), "junction");
  }
  const jdk = typeof what !== "string" && /\.jar$/i.test(what.path) ? await findJdk() : undefined;
  // A script that was named may need the files beside it, which are not part of the submission.
  const isInPlace =
    typeof what !== "string" &&
    what.executable &&
    submission.entry !== undefined &&
    !sandbox.contains;
  const path =
    typeof what === "string" ? "" : isInPlace ? resolve(submission.path) : join(cwd, what.path);
  const line =
    typeof what === "string" ? what : `${jdk ? `${quote(jdk.java)} -jar ` : ""}${quote(path)}`;
  // The user's own tools may keep their settings and caches in the home folder.
  const { HOME, JAVA_HOME } = sandbox.contains ? ({} as NodeJS.ProcessEnv) : process.env;
  const tools = sandbox.contains ? await sandboxedTools(context, programsNamedBy(what)) : undefined;
  const base = {
    ...cleanEnvironment(workspace.folder("scratch")),
    ...(tools && { PATH: tools.path }),
    ...(HOME && { HOME }),
    ...(JAVA_HOME && { JAVA_HOME }),
    PYTHONUNBUFFERED: "1",
    PYTHONUTF8: "1",
    PYTHONDONTWRITEBYTECODE: "1",
  };
  const [stdbuf, script] =
    process.platform === "linux" ? [findProgram("stdbuf"), findProgram("script")] : [];
  return (constants) => {
    const values = Object.entries(constants).map(([name, value]) => [name, String(value)]);
    const launch = ([command = "", ...args]: string[]): Launch => ({
      command,
      args,
      cwd,
      env: {
        ...base,
        ...Object.fromEntries(values),
        ...(process.platform === "win32" && { GRADER_COMMAND: line }),
      },
      readOnly: tools?.folders,
    });
    // cmd.exe reads quotes in its own way, so the command reaches it through a variable.
    const shell =
      process.platform === "win32"
        ? [process.env.ComSpec ?? "cmd.exe", "/d", "/c", "%GRADER_COMMAND%"]
        : ["/bin/sh", "-c", line];
    return {
      hasShim: false,
      startsSlowly: true,
      launch: () => launch(stdbuf ? [stdbuf, "-o0", ...shell] : shell),
      launchInTerminal: script
        ? () => launch([script, "-qefc", `stty -echo; export TERM=dumb; ${line}`, "/dev/null"])
        : undefined,
    };
  };
}

/** The first word of a command, or a script's interpreter. A student's script names no folder. */
function programsNamedBy(what: string | SubmissionFile): string[] {
  if (typeof what === "string") return what.trim().split(/\s+/, 1);
  const firstLine = Buffer.from(what.bytes.subarray(0, 200)).toString();
  return /^#!\s*\/usr\/bin\/env\s+([\w.+-]+)/.exec(firstLine)?.slice(1) ?? [];
}

function quote(path: string): string {
  return process.platform === "win32" ? `"${path}"` : shellWord(path);
}
