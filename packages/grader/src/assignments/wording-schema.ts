import * as z from "zod";

type Shape<Key extends string> = Record<Key, z.ZodDefault<z.ZodString>>;

/** Settings for a game's wording. A changed line must keep the `{slots}` of its default. */
export function wordingSchema<Key extends string>(
  defaults: Record<Key, string>,
  descriptions: Record<Key, string>,
): z.ZodObject<Shape<Key>, z.core.$strict> {
  const slotsOf = (text: string): string => [...new Set(text.match(/\{\w+\}/g))].sort().join(" ");
  const entries = Object.entries<string>(defaults).map(([key, text]) => [
    key,
    z
      .string()
      .min(1)
      .refine(
        (given) => slotsOf(given) === slotsOf(text),
        slotsOf(text) ? `needs exactly these slots: ${slotsOf(text)}` : "takes no {slot}",
      )
      .default(text)
      .describe(descriptions[key as Key]),
  ]);
  return z.strictObject(Object.fromEntries(entries) as Shape<Key>);
}
