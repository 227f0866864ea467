import { existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { messageOf, UsageError } from "../../errors.ts";
import { SETTINGS_FILE } from "../schema.ts";

export function idOf(folder: string): string {
  const plain = basename(resolve(folder)).normalize("NFD").replace(/\p{M}/gu, "");
  return plain.replace(/[^\w.-]+/g, "-").replace(/^[.-]+|-+$/g, "") || "assignment";
}

/** Asked before recording, so that nobody plays in vain. */
export function assertFree(folder: string): void {
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new UsageError(`${folder} is a file. Name a new folder for the assignment.`);
  const logs = join(folder, "logs");
  const hasLogs =
    existsSync(logs) && (!statSync(logs).isDirectory() || readdirSync(logs).length > 0);
  const taken = existsSync(join(folder, SETTINGS_FILE)) ? SETTINGS_FILE : hasLogs && "logs";
  if (taken) throw new UsageError(`${join(folder, taken)} is there already. Name another folder.`);
}

/** Replaces no file. */
export function writeAssignment(folder: string, files: Record<string, string | Uint8Array>): void {
  const taken = Object.keys(files).find((path) => existsSync(join(folder, path)));
  if (taken) throw new UsageError(`${join(folder, taken)} is there already. Name another folder.`);
  try {
    mkdirSync(join(folder, "logs"), { recursive: true });
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
  } catch (error) {
    throw new UsageError(`Cannot write into ${folder}: ${messageOf(error)}`);
  }
}
