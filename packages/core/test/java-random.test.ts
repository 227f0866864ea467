import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { JavaRandom } from "../src/index.ts";

const table = new URL("../../../fixtures/known-answers/java-random.tsv", import.meta.url);
const rows = readFileSync(table, "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => row.split("\t"));

test.each(rows)("seed %s with bound %s draws as OpenJDK does", (seed, bound, draws) => {
  const random = new JavaRandom(BigInt(seed));
  expect(Array.from({ length: 8 }, () => random.nextInt(Number(bound))).join(" ")).toBe(draws);
});

test("nextDouble draws as OpenJDK does", () => {
  expect(new JavaRandom(42).nextDouble()).toBe(0.7275636800328681);
});

test.each([0, -1, 1.5, 2 ** 31])("the bound %d is refused", (bound) => {
  expect(() => new JavaRandom(1).nextInt(bound)).toThrow(RangeError);
});
