import * as z from "zod";
import { mentionsOf } from "../java/input.ts";
import { isLibraryCall } from "../java/types.ts";
import { defineRule } from "../rule.ts";

const OTHER_SOURCES = [
  ["Math", "random"],
  ["StrictMath", "random"],
  ["ThreadLocalRandom", "current"],
] as const;

const hint = "Make one Random object in main, and ask it for each number.";

export const randomClass = defineRule({
  id: "source.random-class",
  title: "Random numbers come from Random, not Math.random()",
  needs: "line",
  options: z.strictObject({}),
  find(program) {
    // A Random that is passed along and then ignored is part of the same mistake.
    const explains = program.variables
      .filter(({ kind, type }) => kind === "parameter" && type === "Random")
      .map(({ name }) => name);
    const faults = OTHER_SOURCES.flatMap(([owner, method]) =>
      program
        .find("method_invocation", "method_reference")
        .filter((call) => isLibraryCall(program, call, owner, method))
        .map((at) => {
          const message = `This uses ${owner}.${method}(), but the Random class is required.`;
          return { at, message, hint, mistake: `${owner}.${method}()`, explains };
        }),
    );
    if (faults.length > 0 || mentionsOf(program, "Random").length > 0) return faults;
    const message = "The program never uses the Random class.";
    return [{ at: program.heading, message, hint, mistake: "no Random", missing: "Random" }];
  },
});
