import * as z from "zod";

/** A flag that may be given several times. */
export const repeated = z
  .union([z.string().transform((text) => [text]), z.array(z.string())], "needs a value")
  .default([]);

/** Reads each `--constant` as a name and the values after its `=`, if it has any. */
export function constantArguments(
  form: RegExp,
  example: string,
): z.ZodType<Record<string, number[]>> {
  return repeated
    .refine((texts) => texts.every((text) => form.test(text)), `needs the form ${example}`)
    .transform((texts) =>
      Object.fromEntries(
        texts.map((text) => {
          const [name = "", ...values] = text.split(/[=,]/);
          return [name, values.map(Number)];
        }),
      ),
    );
}
