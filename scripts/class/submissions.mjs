import { readFileSync } from "node:fs";
import { zipSync } from "fflate";

const BASE = readFileSync(
  new URL("../../fixtures/guess/source/classic/GuessingGame.java", import.meta.url),
  "utf8",
);
const FILE = "GuessingGame.java";

/** A correct solution of `guess` whose text and compiled class are this student's alone. */
function program(number, edits = []) {
  let text = BASE;
  for (const [find, replace] of [
    ["A number hides here", `Number ${number} hides here`],
    ...edits,
  ]) {
    if (!text.includes(find)) throw new Error(`The base program has no ${find}`);
    text = text.replace(find, replace);
  }
  return Buffer.from(text.replaceAll("playGame", `playGame${number}`));
}

const edited =
  (...edits) =>
  (number) => ({ [FILE]: program(number, edits) });
const SLIP = ["Best game     =", "Best game ="];
const REPORT = "printResults(games, total, best);";

/** Each kind gives a student's uploads in their order, and the exact checks that they fail. */
export const ORDINARY = [
  { kind: "correct", files: edited(), failed: [] },
  { kind: "plural", files: edited(["1 guess!", "1 guesses!"]), failed: ["singular"] },
  { kind: "renamed", files: (number) => ({ "GuessingGame-1.java": program(number) }), failed: [] },
  { kind: "spacing", files: edited(SLIP), failed: ["format"] },
  {
    kind: "zipped",
    files: (number) => ({
      "hw 5.zip": zipSync({
        [`hw5/src/${FILE}`]: program(number),
        [`__MACOSX/hw5/src/._${FILE}`]: new Uint8Array(9),
      }),
      "reflection.pdf": Buffer.from("%PDF-1.4\n"),
    }),
    failed: [],
  },
  { kind: "division", files: edited(["(double) total", "total"]), failed: ["stats.average"] },
  {
    kind: "uploaded twice",
    files: (number) => ({
      [FILE]: program(number, [SLIP]),
      "GuessingGame-1.java": program(number),
    }),
    failed: [],
  },
  {
    kind: "two mistakes",
    files: edited(["best = 1000000", "best = 100"], ['startsWith("y")', 'equals("y")']),
    failed: ["replay", "stats.best"],
  },
];

/** No two of these draw the same secrets, so no two are given the same inputs. */
export const DRAWING_APART = [
  {
    kind: "correct",
    files: (number) =>
      edited(["nextInt(MAX_VALUE)", `nextInt(MAX_VALUE * ${number + 2}) / ${number + 2}`])(number),
    failed: [],
  },
];

export const TROUBLES = [
  {
    kind: "spins",
    files: edited([
      REPORT,
      `${REPORT}\n        while (games > 0) {\n            total++;\n        }`,
    ]),
    failed: ["exit"],
  },
  { kind: "essay", files: () => ({ "essay.pdf": Buffer.from("%PDF-1.4\n") }), failed: ["build"] },
  {
    kind: "floods",
    files: edited([
      REPORT,
      `${REPORT}\n        while (games > 0) {\n            System.out.println();\n        }`,
    ]),
    failed: ["exit"],
  },
  {
    kind: "escapes",
    files: (number) => ({ "hw.zip": zipSync({ [`../${FILE}`]: program(number) }) }),
    failed: ["build"],
  },
  { kind: "absent", files: () => ({}), failed: ["build"] },
  { kind: "no semicolon", files: edited(["games++;", "games++"]), failed: ["build"] },
  {
    kind: "damaged",
    files: () => ({ "hw.zip": Buffer.from("PK, and no more") }),
    failed: ["build"],
  },
];
