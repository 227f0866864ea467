import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

// This module runs from `src/` in tests and from `dist/` when installed: both are equally deep.
const here = fileURLToPath(new URL(".", import.meta.url));

/** The checkout, or the installed package. */
export const packageRoot: string = join(here, "..", "..", "..");

/** The code that is running. */
export const codeFolder: string = here;

export function assetPath(...parts: string[]): string {
  return join(here, "..", "assets", ...parts);
}

export function builtInLogFolder(assignmentId: string): string {
  return join(packageRoot, "fixtures", assignmentId, "logs");
}

export function wasmPath(packageName: string): string {
  const bundled = join(here, `${packageName}.wasm`);
  if (existsSync(bundled)) return bundled;
  return createRequire(import.meta.url).resolve(`${packageName}/${packageName}.wasm`);
}
