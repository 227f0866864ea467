/** Fills each `{name}` of a wording. A name with no value stays as it is. */
export function fill(template: string, values: Readonly<Record<string, string | number>>): string {
  return template.replace(/\{(\w+)\}/g, (slot, name: string) => String(values[name] ?? slot));
}

/** The whole number that a player typed, or `undefined` for anything else. */
export function parseWholeNumber(input: string): number | undefined {
  const text = input.trim();
  return /^[+-]?\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : undefined;
}
