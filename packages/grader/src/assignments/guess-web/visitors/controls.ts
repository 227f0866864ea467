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

/** Where a person would look for a control's level, in order. Each gives the name that it finds. */
const READINGS: ((control: Control, namesIn: (text: string) => string[]) => string | undefined)[] =
  [
    ({ label }, namesIn) => namesIn(label)[0],
    ({ around }, namesIn) => (namesIn(around).length === 1 ? namesIn(around)[0] : undefined),
    ({ after }, namesIn) => namesIn(after)[0],
    ({ before }, namesIn) => namesIn(before).at(-1),
    ({ value }, namesIn) => namesIn(value)[0],
  ];

/** The control that picks a level, if the page has one for every level. */
export function findLevel(
  controls: Control[],
  levels: string[],
  wanted: string,
): Control | undefined {
  const namesIn = (text: string): string[] => {
    // "Difficulty" is not the level named difficult.
    const plain = text.toLowerCase().replaceAll("difficulty", "");
    const placeOf = (name: string): number => plain.indexOf(name.toLowerCase());
    return levels.filter((name) => placeOf(name) >= 0).sort((a, b) => placeOf(a) - placeOf(b));
  };
  for (const reading of READINGS) {
    for (const kind of ["choice", "link", "button"]) {
      const group = controls.filter((control) => control.kind === kind && !control.leavesSite);
      const named = (name: string): Control | undefined =>
        group.findLast((each) => reading(each, namesIn) === name);
      if (levels.every(named)) return named(wanted);
    }
  }
  return undefined;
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
