/** The whole number that a player typed, or `undefined` for anything else. */
export function parseWholeNumber(input: string): number | undefined {
  const text = input.trim();
  return /^[+-]?\d+$/.test(text) && Number.isSafeInteger(Number(text)) ? Number(text) : undefined;
}

export function meansYes(answer: string): boolean {
  return /^\s*y/i.test(answer);
}
