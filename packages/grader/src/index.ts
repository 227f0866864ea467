export { loadAssignment } from "./assignments/choose.ts";
export type { Assignment, CheckSpec, Constants, Limits } from "./engine/assignment.ts";
export { check, Grader } from "./engine/grader.ts";
export type { CheckOptions } from "./engine/options.ts";
export { GraderError, SubmissionError, UsageError } from "./errors.ts";
export type * from "./report/report.ts";
