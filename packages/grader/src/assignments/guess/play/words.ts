import { masked } from "../../../judge/console/lines.ts";
import type { Reading } from "./reader.ts";

/** What a reply says besides its prompt. */
export function wordsOf({ lines }: Reading): string {
  return masked(
    lines
      .filter((line) => line.trim() !== "")
      .slice(0, -1)
      .join(" "),
  );
}
