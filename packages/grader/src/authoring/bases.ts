import { didYouMean } from "@autograder/cli/command-line/suggest";
import type * as z from "zod";
import type { Assignment, Constants } from "../engine/assignment.ts";

/** A built-in assignment as something to extend. */
export interface Base {
  settings: z.ZodType;
  /** Takes what `settings` parsed. */
  create(settings: unknown): Assignment;
  /** Whether these settings allow a log with these constants. */
  allows(settings: unknown, constants: Constants): boolean;
}

export const BASES: Record<string, () => Promise<Base>> = {
  guess: async () =>
    base(
      (await import("../assignments/guess/settings-schema.ts")).guessSettingsSchema,
      (await import("../assignments/guess/assignment.ts")).guessAssignment,
      ({ constant: { name, value, values } }, constants) =>
        [value, ...values].includes(constants[name] ?? value),
    ),
  "guess-basic": async () =>
    base(
      (await import("../assignments/guess-basic/settings.ts")).basicSettingsSchema,
      (await import("../assignments/guess-basic/assignment.ts")).basicAssignment,
    ),
  rps: async () =>
    base(
      (await import("../assignments/rps/settings.ts")).rpsSettingsSchema,
      (await import("../assignments/rps/assignment.ts")).rpsAssignment,
    ),
  "guess-web": async () =>
    base(
      (await import("../assignments/guess-web/settings.ts")).guessWebSettings,
      (await import("../assignments/guess-web/assignment.ts")).guessWebAssignment,
    ),
  "rps-web": async () =>
    base(
      (await import("../assignments/rps-web/settings.ts")).rpsWebSettings,
      (await import("../assignments/rps-web/assignment.ts")).rpsWebAssignment,
    ),
};

/** `fail` is told what is wrong with an unknown id. */
export function loadBase(id: string, fail: (problem: string) => never): Promise<Base> {
  const load = Object.hasOwn(BASES, id) ? BASES[id] : undefined;
  if (load) return load();
  const ids = Object.keys(BASES);
  return fail(
    `there is no built-in assignment "${id}".${didYouMean(id, ids)} Choose from: ${ids.join(", ")}.`,
  );
}

function base<Settings>(
  settings: z.ZodType<Settings>,
  create: (settings: Settings) => Assignment,
  allows: (settings: Settings, constants: Constants) => boolean = () => true,
): Base {
  return { settings, create, allows } as Base;
}
