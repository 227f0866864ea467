/** Reads `-2`, `+1.5`, `1,5` and `(2)`. `1,000` could be one or a thousand, so it is not read. */
export function readNumber(cell: string): number | undefined {
  const text = cell
    .normalize("NFKC")
    .trim()
    .replace(/^'/, "")
    .replace(/^[−–]/, "-")
    .replace(/^\((.*)\)$/, "-$1");
  if (/^[+-]?[1-9]\d{0,2},\d{3}$/.test(text)) return undefined;
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d\d?)?$/i.test(text)
    ? Number(text.replace(",", "."))
    : undefined;
}

/** Gradebooks keep two decimals. */
export function roundPoints(points: number): number {
  return Math.round(Number((points * 100).toFixed(6))) / 100;
}
