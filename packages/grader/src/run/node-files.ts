import { dirname } from "node:path";
import { readProc } from "./process-tree.ts";

let files: string[] | undefined;

/** What a sandbox must show for this Node to start: conda's, for one, has libraries of its own. */
export function nodeFiles(): string[] {
  files ??= [process.execPath, ...libraryFolders(readProc("self/maps"))];
  return files;
}

export function libraryFolders(memoryMap: string): string[] {
  return [...new Set(memoryMap.match(/\/.*\.so(\.\d+)*$/gm)?.map((path) => dirname(path)))];
}
