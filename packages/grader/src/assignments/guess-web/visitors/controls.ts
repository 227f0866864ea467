import * as z from "zod";

export const controlSchema = z.object({
  kind: z.enum(["link", "button", "choice"]),
  label: z.string(),
  /** The text of the row, item or paragraph that holds it. */
  around: z.string(),
  before: z.string(),
  after: z.string(),
  value: z.string(),
  form: z.number(),
  isVisible: z.boolean(),
  leavesSite: z.boolean(),
});

export type Control = z.infer<typeof controlSchema>;

type Reading = (control: Control, namesIn: (text: string) => string[]) => string | undefined;

/**
 * Where a person would look for a control's level, in order. Each gives the name that it finds.
 * Bare text between two controls may belong to either, so those two readings are rivals.
 */
const READINGS: Reading[][] = [
  [({ label }, namesIn) => namesIn(label)[0]],
  [({ around }, namesIn) => (new Set(namesIn(around)).size === 1 ? namesIn(around)[0] : undefined)],
  [({ after }, namesIn) => namesIn(after)[0], ({ before }, namesIn) => namesIn(before).at(-1)],
  [({ value }, namesIn) => namesIn(value)[0]],
  [({ around }, namesIn) => namesIn(around)[0]],
];
const PLACEHOLDER = /^\W*$|choose|select|pick/i;

/** Every mention of a level, in the text's order. */
function mentionsIn(text: string, levels: string[]): string[] {
  // "Difficulty" is not the level named difficult.
  const plain = text.toLowerCase().replaceAll("difficulty", "");
  const mentions: [place: number, name: string][] = [];
  for (const name of levels) {
    const word = name.toLowerCase();
    for (let at = plain.indexOf(word); at >= 0; at = plain.indexOf(word, at + 1))
      mentions.push([at, name]);
  }
  return mentions.sort(([a], [b]) => a - b).map(([, name]) => name);
}

/** The control that picks a level, if the page has one for every level. */
export function findLevel(
  controls: Control[],
  levels: string[],
  wanted: string,
): Control | undefined {
  const namesIn = (text: string): string[] => mentionsIn(text, levels);
  for (const rivals of READINGS) {
    for (const kind of ["choice", "link", "button"]) {
      const group = controls.filter((control) => control.kind === kind && !control.leavesSite);
      const fits = rivals
        .map((reading) =>
          levels.map((name) => group.findLastIndex((each) => reading(each, namesIn) === name)),
        )
        .filter((places) => !places.includes(-1));
      // The wrong rival is off by one, which puts the levels out of their order.
      const best = fits.find((places) => `${places}` === `${places.toSorted((a, b) => a - b)}`);
      const place = (best ?? fits[0])?.[levels.indexOf(wanted)];
      if (place !== undefined) return group[place];
    }
  }
  return undefined;
}

/** A level's name as the page spells it, if the page names every level. */
export function spellingOf(text: string, levels: string[], wanted: string): string | undefined {
  if (new Set(mentionsIn(text, levels)).size < levels.length) return undefined;
  return (
    text.match(/\p{L}+/gu)?.find((word) => word.toLowerCase() === wanted.toLowerCase()) ?? wanted
  );
}

/** A form may need a choice even when its levels have other names. */
export function firstChoice(controls: Control[]): Control | undefined {
  return controls.find(
    ({ kind, label, value }) =>
      kind === "choice" && value !== "" && !PLACEHOLDER.test(label || value),
  );
}

/** The link or button most likely to start a game. `form` is that of a choice just made. */
export function findStart(controls: Control[], form = -1): Control | undefined {
  const scoreOf = (control: Control): number =>
    8 * Number(form >= 0 && control.form === form) +
    4 * Number(/play|again|how about|start|begin|new game|another/i.test(control.label)) +
    2 * Number(/game|start|play|new/i.test(control.value)) +
    Number(control.kind === "button") -
    6 * Number(/reset|clear|log ?out|sign ?out|home|back|rules|help|how to/i.test(control.label));
  return controls
    .filter(({ kind, isVisible, leavesSite }) => kind !== "choice" && isVisible && !leavesSite)
    .sort((a, b) => scoreOf(b) - scoreOf(a))[0];
}
