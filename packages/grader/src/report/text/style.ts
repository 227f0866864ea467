import picocolors from "picocolors";

export interface Style {
  colours: ReturnType<typeof picocolors.createColors>;
  columns: number;
}

export function textStyle(colour: boolean, columns: number): Style {
  return { colours: picocolors.createColors(colour), columns: Math.max(40, columns) };
}
