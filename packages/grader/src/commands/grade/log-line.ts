import { printable } from "../../report/printable.ts";

/** One line that neither a terminal nor a CI runner obeys, whatever a student is called. */
export function logLine(text: string): string {
  const line = printable(text).replaceAll("\n", " ");
  return `${line.replace(/##(?=\[|vso\[)/g, "# #").replace(/^(\s*):(?=:)/, "$1: ")}\n`;
}
