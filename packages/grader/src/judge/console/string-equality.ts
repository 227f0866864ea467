import type { SourceProgram } from "../../build/locate.ts";

export const STRING_EQUALITY_HINT =
  "Your code compares text with ==, which asks whether two Strings are the same object. Typed text never is.";

/** Whether a Java program has `==` or `!=` before a string. */
export function comparesStringsByIdentity(source: SourceProgram | undefined): boolean {
  return source?.language.id === "java" && source.files.some(({ text }) => /[=!]=\s*"/.test(text));
}
