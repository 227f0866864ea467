import type { Grade } from "../results/grade.ts";

export const BINS = 11;

export interface Statistics {
  passed: number;
  failed: number;
  errors: number;
  /** Percentages, among those who handed something in and got a grade. */
  median?: number;
  mean?: number;
}

/** Students who failed one check, or who failed it in one way. */
export interface Group {
  check: string;
  mistake?: string;
  grades: Grade[];
}

export function percentOf({ status, score, maxScore }: Grade): number | undefined {
  if (status === "error") return undefined;
  return maxScore > 0 ? Number(((100 * score) / maxScore).toFixed(6)) : 0;
}

/** Tens of per cent, with full marks on their own. */
export function binOf(grade: Grade): number | undefined {
  const percent = percentOf(grade);
  return percent === undefined ? undefined : Math.min(BINS - 1, Math.floor(percent / 10));
}

export function statisticsOf(grades: Grade[]): Statistics {
  const having = (status: Grade["status"]): number =>
    grades.filter((each) => each.status === status).length;
  const counts = { passed: having("passed"), failed: having("failed"), errors: having("error") };
  const percents = grades
    .filter(({ student }) => student.hasHandedIn)
    .flatMap((grade) => percentOf(grade) ?? [])
    .sort((a, b) => a - b);
  if (percents.length === 0) return counts;
  const middle = percents.slice(
    Math.floor((percents.length - 1) / 2),
    Math.floor(percents.length / 2) + 1,
  );
  return { ...counts, median: average(middle), mean: average(percents) };
}

/** The largest group first. */
export function groupFailures(grades: Grade[], by: "check" | "mistake"): Group[] {
  const groups = new Map<string, Group>();
  for (const grade of grades) {
    for (const failure of grade.failed) {
      const { check, mistake } =
        by === "check" ? { check: failure.check, mistake: undefined } : failure;
      const group = groups.get(`${check}\n${mistake}`) ?? { check, mistake, grades: [] };
      groups.set(`${check}\n${mistake}`, group);
      group.grades.push(grade);
    }
  }
  return [...groups.values()].sort((a, b) => b.grades.length - a.grades.length);
}

function average(numbers: number[]): number {
  return Math.round((10 * numbers.reduce((sum, each) => sum + each, 0)) / numbers.length) / 10;
}
