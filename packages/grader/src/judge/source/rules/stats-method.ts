import { GUESS_RULES } from "@autograder/core";
import * as z from "zod";
import { guessLoops } from "../guessing/game.ts";
import { averagesOf, type Label, statisticsLabels } from "../guessing/statistics.ts";
import { firstReached, methodsInUse } from "../java/calls.ts";
import type { Method } from "../java/declarations.ts";
import { inputReads } from "../java/input.ts";
import { groupBy, isMain, type Program } from "../java/program.ts";
import type { JavaNode } from "../java/tree.ts";
import { defineRule, type Finding } from "../rule.ts";

const hint =
  "Give the statistics a method that only prints them, and pass it the totals as parameters.";
const { wording } = GUESS_RULES;

export const statsMethod = defineRule({
  id: "source.stats-method",
  title: "A method reports the statistics, and neither plays nor reads",
  needs: "program",
  options: z.strictObject({
    games: z.string().default(wording.games).describe("The line for the number of games."),
    guesses: z.string().default(wording.guesses).describe("The line for the number of guesses."),
    average: z.string().default(wording.average).describe("The line for the average."),
    best: z.string().default(wording.best).describe("The line for the best game."),
  }),
  find(program, lines): Finding[] {
    const inUse = methodsInUse(program);
    const all = statisticsLabels(program, lines);
    const running = all.filter(({ at }) => inUse.some(({ node }) => node.contains(at)));
    // A method that is never called costs the checks on its output, unless another does its job.
    const labels = figuresIn(running).length > 1 ? running : all;
    const figures = figuresIn(labels);
    if (figures.length < 2) return judgeUnlabelled(program);
    const reportsAll = ({ node }: Method): boolean =>
      figures.every((places) => firstReached(program, node, places));
    if (program.methods.some((m) => reportsAll(m) && isProper(program, m))) return [];

    // Judge the figures that no proper method reports: a stray line of debugging is not one.
    const isInProperMethod = (place: JavaNode): boolean =>
      isProper(program, program.methodAround(place));
    const [at] = figures.filter((places) => !places.some(isInProperMethod)).flat();
    const method = at && program.methodAround(at);
    if (!at || !method) {
      return [
        {
          at: labels[0]?.at,
          doubt: "The statistics are spread over several methods; one should report them all.",
        },
      ];
    }
    if (isMain(method)) {
      return [
        { at, message: "This statistic is reported by main.", hint, mistake: "statistics in main" },
      ];
    }
    // A game may give figures of its own, so beside a proper method its words prove nothing.
    if (figures.filter((places) => places.some(isInProperMethod)).length > 1) return [];
    const work = workIn(program, method);
    const message = `${method.name} reports the statistics, but also ${work}.`;
    return [{ at, message, hint, mistake: `statistics method ${work}` }];
  },
});

/** For each figure that is worded at all, the places where. */
function figuresIn(labels: Label[]): JavaNode[][] {
  return [...groupBy(labels, ({ figure }) => figure).values()].map((same) =>
    same.map(({ at }) => at),
  );
}

function isProper(program: Program, method: Method | undefined): boolean {
  return method !== undefined && !isMain(method) && !workIn(program, method);
}

function workIn(program: Program, { node }: Method): string | undefined {
  if (!firstReached(program, node, inputReads(program))) return undefined;
  return firstReached(program, node, guessLoops(program)) ? "plays a game" : "reads input";
}

function judgeUnlabelled(program: Program): Finding[] {
  const at = program.heading;
  const idle = program.methods.filter((method) => isProper(program, method));
  const averages = averagesOf(program);
  const prints = program
    .find("method_invocation")
    .filter((call) => /^print/.test(call.part("name")?.text ?? ""));
  const printers = idle.filter(({ node }) => firstReached(program, node, prints));
  if (printers.some(({ node }) => firstReached(program, node, averages))) return [];
  if (averages.length > 0 || printers.some(({ parameters }) => parameters.length > 2)) {
    return [{ at, doubt: "Could not tell which method reports the statistics." }];
  }
  const message = "No method reports the overall statistics.";
  return [{ at, message, hint, mistake: "no statistics method", missing: "statistics method" }];
}
