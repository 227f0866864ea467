import type { GuessWording } from "@autograder/core";
import * as z from "zod";
import { GUESS_SETTINGS as HANDOUT } from "./settings.ts";

const oneLine = z.string().regex(/^[^\n]*$/, "must be one line");
const maximum = z.int32().min(1);

function wording(
  key: keyof GuessWording,
  slots: string[] = [],
  optional: string[] = [],
): z.ZodDefault<z.ZodString> {
  const slotsIn = (text: string): string[] => text.match(/(?<=\{)\w+(?=\})/g) ?? [];
  const allowed = [...slots, ...optional];
  const list = (names: string[]): string => names.map((name) => `{${name}}`).join(" and ");
  return oneLine
    .regex(/\S/, "must not be empty")
    .refine((text) => slotsIn(text).every((slot) => allowed.includes(slot)), {
      error: `has an unknown {slot}. It takes ${list(allowed) || "none"}`,
    })
    .refine((text) => slots.every((slot) => slotsIn(text).includes(slot)), {
      error: `must have ${list(slots)} where the number goes`,
    })
    .default(HANDOUT.wording[key]);
}

/** What `assignment.yaml` may change. Whatever it leaves out is as in the handout. */
export const guessSettingsSchema = z.strictObject({
  introduction: z
    .union([z.enum(["haiku", "any", "none"]), z.array(oneLine).min(1)])
    .default(HANDOUT.introduction)
    .describe(
      "haiku (three lines of the student's own), any (one or more such lines), none, or a list of exact lines. A blank line follows it.",
    ),
  wording: z
    .strictObject({
      banner: wording("banner", ["max"]),
      prompt: wording("prompt"),
      higher: wording("higher"),
      lower: wording("lower"),
      win: wording("win", ["count"], ["noun"]),
      singular: wording("singular"),
      plural: wording("plural"),
      again: wording("again"),
      heading: wording("heading"),
      games: wording("games", ["games"]),
      guesses: wording("guesses", ["guesses"]),
      average: wording("average", ["average"]),
      best: wording("best", ["best"]),
    })
    .refine(({ higher, lower }) => higher.trim() !== lower.trim(), {
      path: ["lower"],
      error: "must differ from higher",
    })
    .prefault({})
    .describe(
      "Every line that the game says. The game fills in each {slot}; {noun} is singular or plural. Keep the quotes: they keep the spaces.",
    ),
  constant: z
    .strictObject({
      name: z
        .string()
        .regex(/^(?!(format|seed)$)[A-Za-z_]\w*$/, "must be a name such as MAX_VALUE")
        .default(HANDOUT.constant.name),
      anyName: z
        .boolean()
        .default(HANDOUT.constant.anyName)
        .describe("Whether a program may call it something else."),
      value: maximum.min(2).default(HANDOUT.constant.value).describe("As handed in."),
      values: z
        .array(maximum)
        .min(1)
        .max(10)
        .default(HANDOUT.constant.values)
        .describe("The other values that it is tried with."),
    })
    .prefault({})
    .describe("The constant that holds the largest secret."),
  rounding: z
    .enum(["half-up", "half-even", "down", "none"])
    .default(HANDOUT.rounding)
    .describe("How the average is rounded: half-up, half-even, down or none."),
  decimals: z.int().min(0).max(6).default(HANDOUT.decimals).describe("The average's decimals."),
  maxGuesses: z
    .int()
    .min(50)
    .max(999_999)
    .default(HANDOUT.maxGuesses)
    .describe("A program may assume that no game takes more guesses than this."),
});
