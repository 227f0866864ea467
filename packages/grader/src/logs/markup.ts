import type { Piece, Transcript, Turn } from "@autograder/core";

/** An escape, typed input at the end of a line, free text, or a mark that was left open. */
const MARK =
  /\\([\\[\]<>])|\[\[((?:\\.|[^\\\n])*?)\]\][ \t]*(?:\n|$)|<<((?:\\.|[^\\\n])*?)>>|(\[\[|<<)/g;
const LINE_COUNT = /^(\d+) lines?: ?/;

export class MarkupError extends Error {
  /** Counted from 0 at the start of the transcript. */
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

/** A transcript as a log shows it: `[[typed]]`, `<< free text >>` and `<< 3 lines: free text >>`. */
export function formatTranscript(transcript: Transcript): string {
  return transcript
    .map(
      ({ output, input }) =>
        output.map(formatPiece).join("") +
        (input === undefined ? "" : `[[${input.replace(/[\\[\]]/g, "\\$&")}]]\n`),
    )
    .join("");
}

function formatPiece(piece: Piece): string {
  if (typeof piece === "string")
    return piece.replace(/\\(?=[\\[\]<>]|$)|\[(?=\[|$)|<(?=<|$)/g, "\\$&");
  const count =
    piece.lines === undefined ? "" : `${piece.lines} ${piece.lines === 1 ? "line" : "lines"}: `;
  return `<< ${count}${piece.label.replace(/[\\<>]/g, "\\$&")} >>`;
}

export function parseTranscript(text: string): Transcript {
  let turn: Turn = { output: [] };
  const transcript = [turn];
  const add = (literal: string): void => {
    const last = turn.output.at(-1);
    if (typeof last === "string") turn.output[turn.output.length - 1] = last + literal;
    else if (literal) turn.output.push(literal);
  };
  let from = 0;
  for (const { 0: mark, 1: escaped, 2: input, 3: free, 4: open, index } of text.matchAll(MARK)) {
    add(text.slice(from, index) + (escaped ?? ""));
    from = index + mark.length;
    if (open) throw new MarkupError(unclosed(open), text.slice(0, index).split("\n").length - 1);
    if (free !== undefined) turn.output.push(parseFreeText(free));
    if (input === undefined) continue;
    turn.input = unescaped(input);
    turn = { output: [] };
    transcript.push(turn);
  }
  add(text.slice(from));
  return transcript;
}

function parseFreeText(inside: string): Piece {
  const label = unescaped(inside.trim());
  const [prefix, lines] = LINE_COUNT.exec(label) ?? [];
  return prefix === undefined
    ? { label }
    : { label: label.slice(prefix.length), lines: Number(lines) };
}

function unescaped(text: string): string {
  return text.replace(/\\([\\[\]<>])/g, "$1");
}

function unclosed(open: string): string {
  return open === "[["
    ? "typed input must end its line with ]]. For a [[ that the program prints, write \\[["
    : "free text must end with >> on the same line. For a << that the program prints, write \\<<";
}
