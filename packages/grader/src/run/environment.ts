import { accessSync, constants, statSync } from "node:fs";
import { delimiter, join } from "node:path";

const IS_WINDOWS = process.platform === "win32";
const INHERITED = IS_WINDOWS ? ["PATH", "PATHEXT", "SystemRoot", "ComSpec"] : ["PATH"];

/** The same for every student on every machine: no locale, option or secret of the host leaks in. */
export function cleanEnvironment(home: string): Record<string, string> {
  const inherited = INHERITED.map((name) => [name, process.env[name] ?? ""]);
  return {
    ...Object.fromEntries(inherited),
    LC_ALL: process.platform === "darwin" ? "en_US.UTF-8" : "C.UTF-8",
    TZ: "UTC",
    HOME: home,
    ...(IS_WINDOWS ? { TEMP: home, TMP: home } : { TMPDIR: home }),
  };
}

/** The first of these programs on the PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, IS_WINDOWS ? `${name}.exe` : name)))
    .find(isExecutable);
}

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
