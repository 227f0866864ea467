import * as z from "zod";

const fileName = z.string().regex(/^[^/\\]+$/, "needs a file's name, without a folder");

export const rpsWebSettings = z.strictObject({
  page: fileName.default("proj4.html"),
  stylesheet: fileName.default("proj4.css"),
  /** The words above the game. */
  title: z.string().min(1).default("Rock Paper Scissors"),
  font: z.string().min(1).default("Arial"),
  /** `any` takes every shade of green; `exact` only the CSS colour `green`. */
  green: z.enum(["any", "exact"]).default("any"),
  /** `column` has the icons one above another, left of the hands; `anywhere` only needs them shown. */
  icons: z.enum(["column", "anywhere"]).default("column"),
  /** Such as `align`. The W3C's validator now only warns of them; it used to call them errors. */
  obsoleteAttributes: z.enum(["warning", "error"]).default("warning"),
});

export type RpsWebSettings = z.output<typeof rpsWebSettings>;
