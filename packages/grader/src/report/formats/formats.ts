import type { Report } from "../report.ts";

export interface RenderOptions {
  colour: boolean;
  /** The terminal's width. */
  columns: number;
  /** Shows what passed, and every failure in full. */
  verbose: boolean;
}

export interface Format {
  /** A platform takes any exit code but 0 for its own failure, so a written result exits 0. */
  isPlatformResult?: boolean;
  load(): Promise<{ render(report: Report, options: RenderOptions): string }>;
}

export const FORMATS = {
  text: { load: () => import("./text.ts") },
  json: { load: () => import("./json.ts") },
  html: { load: () => import("./html.ts") },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];
