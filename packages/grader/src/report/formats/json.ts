import type { Report } from "../report.ts";

export function render(report: Report): string {
  return `${JSON.stringify(report, null, 2)}\n`;
}
