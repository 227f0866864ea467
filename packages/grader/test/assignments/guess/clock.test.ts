import { expect, test } from "vitest";
import { gamesToDiffer } from "../../../src/assignments/guessing/clock.ts";

test.each([2, 5, 10, 100, 1_000_000])(
  "a program seeded by the clock, with a maximum of %i, looks fixed less than once in a billion",
  (max) => expect(max ** (1 - gamesToDiffer(max))).toBeLessThan(1e-9),
);
