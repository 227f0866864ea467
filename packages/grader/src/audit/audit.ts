import { availableParallelism } from "node:os";
import { findPrograms, type SourceProgram } from "../build/locate.ts";
import { inParallel } from "../classroom/in-parallel.ts";
import type { Assignment } from "../engine/assignment.ts";
import { Grader } from "../engine/grader.ts";
import { GraderError, UsageError } from "../errors.ts";
import { readSubmission } from "../intake/read.ts";
import type { Submission } from "../intake/submission.ts";
import type { CheckGroup, Report } from "../report/report.ts";
import { type Equivalent, equivalentsPath, readEquivalents } from "./equivalents.ts";
import { isSameMutant, type Mutant, mutantsOf } from "./mutants.ts";

/** Many mutants hang, and each would take the whole of the usual limit. */
const SHORT_LIMITS = { cpuSeconds: 1, wallSeconds: 4 };

export interface AuditOptions {
  jobs?: number | undefined;
  onProgress?(done: number, total: number): void;
}

export interface AuditedMutant extends Omit<Mutant, "text"> {
  /** `invalid` did not compile; `equivalent` survived, and is listed with a reason. */
  status: "caught" | "survived" | "equivalent" | "invalid";
  /** The checks that it failed. */
  caughtBy: string[];
  reason?: string | undefined;
}

export interface Audit {
  /** Whether the solution passes, and every survivor is listed as equivalent. */
  passed: boolean;
  solution: Report;
  /** Empty when the solution fails. */
  mutants: AuditedMutant[];
  equivalentsPath: string;
  /** Entries of the list that are not survivors. */
  stale: Equivalent[];
}

/** Checks the checks: grades small mutants of a solution, each of which should lose points. */
export async function audit(
  assignment: Assignment,
  solution: string,
  options: AuditOptions = {},
): Promise<Audit> {
  if (assignment.tools)
    throw new UsageError(
      `${assignment.id} is not a console assignment, and only those can be audited.`,
    );
  const submission = await readSubmission(solution);
  const listPath = equivalentsPath(solution);
  const equivalents = readEquivalents(listPath);
  const grader = new Grader();
  try {
    const report = await graded(grader, submission, assignment);
    const result = { solution: report, equivalentsPath: listPath };
    if (report.status !== "passed") return { ...result, passed: false, mutants: [], stale: [] };
    const mutants = await mutantsOf(await programOf(submission));
    if (mutants.length === 0)
      throw new UsageError(`${solution} has nothing that a mutant could change.`);
    const trial = {
      grader,
      submission,
      baseline: report,
      assignment: await hastened(grader, submission, assignment, report),
    };
    const audited = new Map<Mutant, AuditedMutant>();
    await inParallel(mutants, options.jobs ?? availableParallelism(), async (mutant) => {
      const reason = equivalents.find((each) => isSameMutant(each, mutant))?.reason;
      audited.set(mutant, await tryMutant(mutant, reason, trial));
      options.onProgress?.(audited.size, mutants.length);
    });
    const all = mutants.flatMap((mutant) => audited.get(mutant) ?? []);
    const stale = equivalents.filter(
      (each) => !all.some((mutant) => mutant.status === "equivalent" && isSameMutant(each, mutant)),
    );
    return {
      ...result,
      passed: all.every(({ status }) => status !== "survived"),
      mutants: all,
      stale,
    };
  } finally {
    await grader.close();
  }
}

interface Trial {
  grader: Grader;
  assignment: Assignment;
  submission: Submission;
  baseline: Report;
}

async function tryMutant(
  { text, ...mutant }: Mutant,
  reason: string | undefined,
  { grader, assignment, submission, baseline }: Trial,
): Promise<AuditedMutant> {
  const files = submission.files.map((file) =>
    file.path === mutant.path ? { ...file, bytes: Buffer.from(text()) } : file,
  );
  const grade = (only: CheckGroup): Promise<Report> =>
    graded(grader, { ...submission, files }, assignment, only);
  const report = await grade("behavior");
  const build = report.checks.find(({ id }) => id === "build");
  if (build?.mistake === "does not compile") return { ...mutant, status: "invalid", caughtBy: [] };
  let caughtBy = lostChecks(report, baseline);
  // The grader sets a named constant itself, so only a source rule sees its value. Any other
  // mutant that a source rule catches is caught by luck.
  if (
    caughtBy.length === 0 &&
    mutant.kind === "constant" &&
    assignment.checks.some(({ id }) => id === "source.constant")
  )
    caughtBy = lostChecks(await grade("source"), baseline).filter((id) => id === "source.constant");
  if (caughtBy.length > 0) return { ...mutant, status: "caught", caughtBy };
  return { ...mutant, status: reason ? "equivalent" : "survived", caughtBy, reason };
}

/** The checks that the solution passes and this report fails; or, with none failed, is denied. */
function lostChecks(report: Report, baseline: Report): string[] {
  const lost = (status: string): string[] =>
    report.checks
      .filter(
        (check) =>
          check.status === status &&
          baseline.checks.some(({ id, status }) => id === check.id && status === "passed"),
      )
      .map(({ id }) => id);
  return lost("failed").length > 0 ? lost("failed") : lost("blocked");
}

/** The assignment with short limits, if the solution can keep to them. */
async function hastened(
  grader: Grader,
  submission: Submission,
  assignment: Assignment,
  baseline: Report,
): Promise<Assignment> {
  const limits = {
    ...assignment.limits,
    cpuSeconds: Math.min(assignment.limits.cpuSeconds, SHORT_LIMITS.cpuSeconds),
    wallSeconds: Math.min(assignment.limits.wallSeconds, SHORT_LIMITS.wallSeconds),
  };
  const report = await graded(grader, submission, { ...assignment, limits }, "behavior");
  return lostChecks(report, baseline).length === 0 ? { ...assignment, limits } : assignment;
}

async function graded(
  grader: Grader,
  submission: Submission,
  assignment: Assignment,
  only?: CheckGroup,
): Promise<Report> {
  const report = await grader.check(submission, { assignment, only });
  if (report.error !== undefined) throw new GraderError(report.error);
  return report;
}

/** A file that is named counts as a program even with no main: an assignment's driver may start it. */
async function programOf(submission: Submission): Promise<SourceProgram> {
  const started = await findPrograms(submission);
  const [program, another] =
    started.length > 0 ? started : await findPrograms(submission, () => true);
  if (program && !another) return program;
  throw new UsageError(
    program
      ? `${submission.name} holds several programs. Name the solution's main file.`
      : `${submission.name} has no source code in a supported language, so no mutants can be made.`,
  );
}
