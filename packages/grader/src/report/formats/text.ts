import { plural } from "../../plural.ts";
import { printable } from "../printable.ts";
import type { CheckResult, Report } from "../report.ts";
import { failures, withStatus } from "../summary.ts";
import { checkLines, evidenceLines, hintLines } from "../text/describe-check.ts";
import { wrap } from "../text/fit.ts";
import { type Style, textStyle } from "../text/style.ts";
import type { RenderOptions } from "./formats.ts";

/** The score, the first thing to fix in full, and the rest in brief. */
export function render(report: Report, { colour, columns, verbose }: RenderOptions): string {
  const style = textStyle(colour, columns);
  const failed = failures(report);
  const blocks = [
    headline(report, style),
    ...failed.map((check, index) => failure(check, index === 0, verbose || index === 0, style)),
    verbose ? everyOtherCheck(report, style) : folded(report, style),
    report.warnings.flatMap((warning) => wrap(printable(warning), style.columns, "Warning: ")),
    notes(report, verbose, failed.length > 1, style),
  ];
  return `${blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join("\n"))
    .join("\n\n")}\n`;
}

function headline(report: Report, { colours, columns }: Style): string[] {
  const subject = printable(`${report.submission} (${report.assignment})`);
  if (report.status === "error") {
    const title = colours.bold(colours.yellow("Not graded"));
    const reason = `The grader could not do its job. ${printable(report.error ?? "")}`;
    return [`${title}  ${subject}`, ...wrap(reason, columns)];
  }
  const paint = report.status === "passed" ? colours.green : colours.red;
  const score = `Score: ${report.score}/${report.maxScore}, ${report.status}`;
  return [`${colours.bold(paint(score))}  ${subject}`];
}

function failure(check: CheckResult, isFirst: boolean, inFull: boolean, style: Style): string[] {
  const { bold, red, yellow } = style.colours;
  const label = check.bonus ? yellow("Bonus") : red(isFirst ? "Fix first" : "Also fix");
  const inner = { ...style, columns: style.columns - 2 };
  const place = check.evidence?.find(({ kind }) => kind === "source");
  const body = inFull
    ? checkLines(check, inner)
    : [
        ...(place ? evidenceLines(place, inner) : wrap(printable(check.message), inner.columns)),
        ...hintLines(check, inner),
      ];
  const title = `${label}: ${printable(check.id)} (${check.points}/${check.maxPoints})`;
  return [bold(title), ...body.map((line) => (line ? `  ${line}` : line))];
}

function folded(report: Report, { columns }: Style): string[] {
  const ids = (checks: CheckResult[]): string => printable(checks.map(({ id }) => id).join(", "));
  const [passed, blocked] = [withStatus(report, "passed"), withStatus(report, "blocked")];
  const reasons = [...new Set(withStatus(report, "skipped").map(({ message }) => message))];
  const skipped = reasons.flatMap((reason) => {
    const checks = withStatus(report, "skipped").filter(({ message }) => message === reason);
    const subject = checks.length > 3 ? `${checks.length} checks` : ids(checks);
    return wrap(`${subject}. ${printable(reason)}`, columns, "Skipped: ");
  });
  const count = plural(passed.length, "check");
  return [
    ...(blocked.length > 0 ? wrap(`Not judged until that is fixed: ${ids(blocked)}`, columns) : []),
    ...(passed.length > 0 ? [`Passed: ${count}.`] : []),
    ...skipped,
  ];
}

function everyOtherCheck({ checks, cases }: Report, { columns }: Style): string[] {
  const row = (status: string, text: string): string[] =>
    wrap(printable(text), columns, status.padEnd(9));
  return [
    ...checks
      .filter(({ status }) => status !== "failed")
      .flatMap(({ status, id, points, maxPoints, message }) =>
        row(status, `${id} (${points}/${maxPoints}): ${message}`),
      ),
    ...cases.flatMap(({ status, name, note }) =>
      row(status, `case ${name}${note ? `: ${note}` : ""}`),
    ),
  ];
}

function notes(report: Report, verbose: boolean, hasMore: boolean, style: Style): string[] {
  const left = report.status === "error" ? "" : printable(report.manual.join("; "));
  return [
    ...(hasMore && !verbose ? ["Add --verbose to see every failure in full."] : []),
    ...(left ? wrap(`Left for a person to judge: ${left}.`, style.columns) : []),
  ].map((line) => style.colours.dim(line));
}
