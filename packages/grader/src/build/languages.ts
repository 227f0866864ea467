import { extname } from "node:path";
import { c, cpp } from "./c/language.ts";
import { java } from "./java/language.ts";
import { javascript } from "./javascript/language.ts";
import type { Language } from "./language.ts";
import { python } from "./python/language.ts";

export const LANGUAGES: readonly Language[] = [java, python, javascript, c, cpp];

/** A header belongs to both C and C++, so a file may have two. */
export function languagesOf(path: string): Language[] {
  const extension = extname(path).toLowerCase();
  return LANGUAGES.filter(({ extensions }) => extensions.includes(extension));
}
