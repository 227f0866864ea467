// Apart from the targets, so that `grader --help` does not load them.
export const TARGET_NAMES = ["gradescope", "github", "gitlab", "classroom50", "starter"] as const;
export type TargetName = (typeof TARGET_NAMES)[number];
