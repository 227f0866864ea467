import { stripVTControlCharacters } from "node:util";

const SHOWN = 3000;
/** More than is shown, because most of a stack trace is dropped. */
const KEPT = 30_000;
const CUT = "\n[...]\n";
/** Some sixty of these follow each exception in Spark, and bury the student's own lines. */
const LIBRARY_FRAME =
  /^[ \t]+(at (spark|freemarker|javax?|jdk|sun|org\.(eclipse|apache|codehaus))\.|\.\.\. \d+ more).*\r?\n?/gm;

/** Collects what a server prints, and gives the first and the last of it. */
export function capture(streams: NodeJS.ReadableStream[], folder: string): () => string {
  let [first, last, isCut] = ["", "", false];
  for (const stream of streams) {
    stream.setEncoding("utf8").on("data", (chunk: string) => {
      const room = KEPT - first.length;
      first += chunk.slice(0, room);
      last += chunk.slice(room);
      isCut ||= last.length > KEPT;
      last = last.slice(-KEPT);
    });
  }
  return () => {
    const text = stripVTControlCharacters(`${first}${isCut ? CUT : ""}${last}`)
      .replaceAll(`${folder}/`, "")
      .replace(LIBRARY_FRAME, "");
    return text.length > 2 * SHOWN ? text.slice(0, SHOWN) + CUT + text.slice(-SHOWN) : text;
  };
}
