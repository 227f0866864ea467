import { diffWordsWithSpace } from "diff";
import { visibleSpaces } from "../printable.ts";
import type { TranscriptLine, TranscriptRow } from "../report.ts";
import { type Content, type Html, html } from "./html.ts";

/** Past this many changed words, two lines have nothing useful in common. */
const MAX_EDITS = 60;

interface Part {
  value: string;
  added?: boolean;
  removed?: boolean;
}

/** Expected and actual side by side, with the inputs in place and each difference marked. */
export function transcriptTable(rows: readonly TranscriptRow[]): Html {
  const differs = rows.some(({ kind }) => kind === "different");
  const legend = differs ? " In a line that differs, · is a space and → is a tab." : "";
  return html`<figure>
<table class="transcript">
<thead><tr>${differs && html`<th scope="col">Expected</th>`}<th scope="col">Your program</th></tr></thead>
<tbody>
${rows.map((row) => html`<tr>${cells(row, differs ? 2 : 1)}</tr>\n`)}</tbody>
</table>
<figcaption>What was typed is bold and underlined.${legend}</figcaption>
</figure>`;
}

export function typedInput(input: string | undefined): Content {
  return input && html`<kbd>${input}</kbd>`;
}

function cells(row: TranscriptRow, columns: number): Content {
  if (row.kind === "folded") {
    const count = `${row.lines} more ${row.lines === 1 ? "line" : "lines"}`;
    return html`<td class="folded muted" colspan="${columns}">⋯ ${count} ⋯</td>`;
  }
  if (row.kind === "same") {
    return Array(columns).fill(html`<td>${row.line.text}${typedInput(row.line.input)}</td>`);
  }
  const parts = compare(row.expected?.text ?? "", row.actual?.text ?? "");
  const [expected, actual] = [parts.filter((p) => !p.added), parts.filter((p) => !p.removed)];
  return html`<td class="expected">${side(row.expected, expected)}</td><td class="actual">${side(row.actual, actual)}</td>`;
}

function compare(expected: string, actual: string): Part[] {
  return (
    diffWordsWithSpace(expected, actual, { maxEditLength: MAX_EDITS }) ?? [
      { value: expected, removed: true },
      { value: actual, added: true },
    ]
  );
}

function side(line: TranscriptLine | undefined, parts: Part[]): Content {
  if (!line?.text && !line?.input) {
    return html`<i class="muted">(${line ? "a blank line" : "no line here"})</i>`;
  }
  const text = parts.map(({ value, added, removed }) =>
    added || removed ? html`<mark>${visibleSpaces(value)}</mark>` : visibleSpaces(value),
  );
  return [text, typedInput(line.input)];
}
