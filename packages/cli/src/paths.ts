import { fileURLToPath } from "node:url";

// This module runs from `src/` in tests and from `dist/` when installed: both are equally deep.
export function assetPath(path: string): string {
  return fileURLToPath(new URL(`../assets/${path}`, import.meta.url));
}
