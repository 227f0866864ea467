import * as z from "zod";
import { type Meaning, meaningOf } from "./images.ts";

const box = z.object({ left: z.number(), right: z.number(), top: z.number(), bottom: z.number() });
/** Where things are drawn on the page, and in which fonts and colours. */
export const surveySchema = z.object({
  width: z.number(),
  backgrounds: z.array(z.array(z.number())),
  pictures: z.array(z.object({ url: z.string(), box })),
  containers: z.array(z.object({ box, isTable: z.boolean(), isFrame: z.boolean() })),
  texts: z.array(
    z.object({ text: z.string(), font: z.string(), isControl: z.boolean(), box, cell: box }),
  ),
});

export type Box = z.infer<typeof box>;
export type Survey = z.infer<typeof surveySchema>;

export type Placed = Meaning & Survey["pictures"][number];

/** The game's own images, without any others on the page. */
export function picturesOf({ pictures }: Survey): Placed[] {
  return pictures.flatMap((picture) => {
    const meaning = meaningOf(picture.url);
    return meaning ? [{ ...picture, ...meaning }] : [];
  });
}

export function union(boxes: Box[]): Box {
  return {
    left: Math.min(...boxes.map(({ left }) => left)),
    right: Math.max(...boxes.map(({ right }) => right)),
    top: Math.min(...boxes.map(({ top }) => top)),
    bottom: Math.max(...boxes.map(({ bottom }) => bottom)),
  };
}
