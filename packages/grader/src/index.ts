export { loadAssignment } from "./assignments/choose.ts";
export type { Assignment, CheckSpec, Constants, Limits } from "./engine/assignment.ts";
export { check, Grader } from "./engine/grader.ts";
export type { CheckOptions } from "./engine/options.ts";
export { GraderError, SubmissionError, UsageError } from "./errors.ts";
export { generate } from "./logs/generate.ts";
export type { Log, LogRequest } from "./logs/log.ts";
export { formatLog } from "./logs/log-file.ts";
export type * from "./report/report.ts";
