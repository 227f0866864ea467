/** Text that is the author's choice. With `lines` it is that many whole lines, else part of one. */
export interface FreeText {
  label: string;
  lines?: number;
  /** When there may be more than `lines`; `Infinity` for any number. */
  mostLines?: number;
}

export type Piece = string | FreeText;

/** What a program printed, then what was typed. Only the last turn may lack an input. */
export interface Turn {
  output: Piece[];
  input?: string;
}

export type Transcript = Turn[];

export function outputText(output: readonly Piece[]): string {
  return output
    .map((piece) => (typeof piece === "string" ? piece : `<< ${piece.label} >>`))
    .join("");
}

/** The transcript as a terminal or a handout shows it, with each input in place. */
export function transcriptText(transcript: Transcript): string {
  return transcript
    .map(({ output, input }) => outputText(output) + (input === undefined ? "" : `${input}\n`))
    .join("");
}

export function transcriptInputs(transcript: Transcript): string[] {
  return transcript.flatMap(({ input }) => (input === undefined ? [] : [input]));
}
