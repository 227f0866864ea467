import { BASIC_RULES, BASIC_WORDING, DEFAULT_MAX_NUMBER } from "@autograder/core";
import * as z from "zod";
import { wordingSchema } from "../wording-schema.ts";

export const basicSettingsSchema = z.strictObject({
  wording: wordingSchema(BASIC_WORDING, {
    banner: "The line that opens a game.",
    prompt: "Asks for the first guess.",
    tooHigh: "Said of a guess above the secret.",
    tooLow: "Said of a guess below the secret.",
    retry: "Asks for each further guess.",
    win: "Said of the right guess.",
    secret: "Shows the secret after the win.",
    count: "Reports the number of guesses.",
    singular: "The noun after 1.",
    plural: "The noun after any other number.",
    again: "Asks whether to play again.",
    ranges: "Level Up: offers the three ranges.",
    choice: "Level Up: asks which range.",
    refusal: "Level Up: said of a guess out of range.",
    prize: "Level Up: said of a quick win.",
  })
    .prefault({})
    .describe("What the reference says. Students may use any words."),
  maxNumber: z
    .int32()
    .min(1)
    .default(DEFAULT_MAX_NUMBER)
    .describe("The reference's secrets are below it. Students may use any range."),
  levelUp: z
    .boolean()
    .default(BASIC_RULES.levelUp)
    .describe("Whether the reference and its logs do Level Up. The bonus is judged either way."),
  prizeGuesses: z
    .int()
    .min(1)
    .default(BASIC_RULES.prizeGuesses)
    .describe("The most guesses that win the reference's prize. Students choose their own limit."),
  prizeMethod: z
    .string()
    .regex(/^[A-Za-z_]\w*$/, "needs the name of a method")
    .default("getPrize")
    .describe("The method that the prize must come from, in any capitals, with or without _."),
});

export type BasicSettings = z.output<typeof basicSettingsSchema>;

export const BASIC_SETTINGS: BasicSettings = basicSettingsSchema.parse({});
