import type { ClassFile } from "./class-file.ts";

const SCANNER = "java/util/Scanner";
const EVERYDAY_CALLS = new Set([
  "<init>(Ljava/io/InputStream;)V",
  "close()V",
  "hasNext()Z",
  "hasNextInt()Z",
  "next()Ljava/lang/String;",
  "nextInt()I",
  "nextLine()Ljava/lang/String;",
]);

/** Swaps in assets/java's QuickScanner, if it has every method that the program asks of Scanner. */
export function useQuickScanner(program: readonly ClassFile[]): void {
  const isEveryday = program
    .flatMap((file) => [...file.methodReferences().values()])
    .every(
      ({ owner, name, descriptor }) => owner !== SCANNER || EVERYDAY_CALLS.has(name + descriptor),
    );
  for (const file of isEveryday ? program : []) {
    file.rewriteTexts((text) =>
      text.replace(/(?<=^|L)java\/util\/Scanner(?=;|$)/g, "grader/QuickScanner"),
    );
  }
}
