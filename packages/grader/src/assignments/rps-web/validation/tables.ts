import { attribute, childrenOf, type Element, type Fault, lineOf } from "./tree.ts";

const MAX_SPAN = 1000;

/** The standard's table model, which a wrong `rowspan` or `colspan` breaks. */
export function tableFaults(elements: Element[]): Fault[] {
  return elements.filter(({ tagName }) => tagName === "table").flatMap(faultsOfTable);
}

function faultsOfTable(table: Element): Fault[] {
  const faults: Fault[] = [];
  const report = (element: Element, message: string): unknown =>
    faults.push({ line: lineOf(element), message });
  const begun = new Set<number>();
  /** For each column, the first cell that reaches it. */
  const reachedBy: Element[] = [];
  for (const group of childrenOf(table, "thead", "tbody", "tfoot")) {
    const rows = childrenOf(group, "tr");
    /** For each column, the first row that no cell covers yet. */
    const freeFrom: number[] = [];
    for (const [y, row] of rows.entries()) {
      const cells = childrenOf(row, "td", "th");
      if (cells.length === 0) report(row, "No cell begins in this row.");
      let x = 0;
      for (const cell of cells) {
        while ((freeFrom[x] ?? 0) > y) x++;
        begun.add(x);
        const height = spanOf(cell, "rowspan") || rows.length - y;
        if (y + height > rows.length)
          report(cell, "This cell's rowspan reaches past the last row.");
        for (const end = Math.min(x + (spanOf(cell, "colspan") || 1), MAX_SPAN); x < end; x++) {
          if ((freeFrom[x] ?? 0) > y) report(cell, "This cell overlaps another.");
          freeFrom[x] = y + height;
          reachedBy[x] ??= cell;
        }
      }
    }
  }
  const empty = reachedBy.findIndex((_, x) => !begun.has(x));
  if (empty >= 0)
    report(
      reachedBy[empty] as Element,
      `This cell's colspan makes a column ${empty + 1}, in which no cell begins.`,
    );
  return faults;
}

function spanOf(cell: Element, name: string): number {
  const span = Number.parseInt(attribute(cell, name) ?? "", 10);
  return span >= 0 ? span : 1;
}
