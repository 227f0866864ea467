import { stringify } from "csv-stringify/sync";

/** What a spreadsheet would run, unless it is a number or Moodle's `-` for "never". */
const FORMULA = /^(?!-?[\d.,]*$)(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

/** Writes CSV in which every cell stays text when a spreadsheet opens it. */
export function writeTable(rows: string[][], { delimiter = ",", bom = false } = {}): string {
  const safe = rows.map((cells) => cells.map((cell) => (FORMULA.test(cell) ? `'${cell}` : cell)));
  // A spreadsheet may split at either separator, which would start a new cell inside a name.
  const split = safe.map((cells) => cells.map((cell) => cell.replace(/([;\t])(?=[=+@-])/g, "$1'")));
  return stringify(split, { delimiter, bom, quoted_match: /[,;\t\r]/ });
}
