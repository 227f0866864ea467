import { type Assignment, type CheckSpec, DEFAULT_LIMITS } from "../../engine/assignment.ts";
import { type GuessWebSettings, guessWebSettings } from "./settings.ts";

export { guessWebSettings };

const CHECKS: CheckSpec[] = [
  { id: "build", group: "behavior", points: 1, title: "Builds and starts" },
  { id: "game", group: "behavior", points: 1, title: "The starter's game still works" },
  {
    id: "global-stats",
    group: "behavior",
    points: 2,
    title: "Shows the percentage of games that all players won",
  },
  { id: "my-stats", group: "behavior", points: 2, title: "Shows each visitor's own record" },
  {
    id: "hint",
    group: "behavior",
    points: 1,
    bonus: true,
    title: "Says higher or lower after a wrong guess",
  },
  { id: "levels", group: "behavior", points: 2, bonus: true, title: "Offers levels of difficulty" },
];

export function guessWebAssignment(
  settings: GuessWebSettings = guessWebSettings.parse({}),
): Assignment {
  return {
    id: "guess-web",
    title: "Guessing game web application",
    checks: CHECKS,
    tools: ["browser", "maven"],
    whitespace: "default",
    limits: { ...DEFAULT_LIMITS, wallSeconds: 20 },
    manual: ["Whether a visitor still expires after 120 idle seconds", "The design of the code"],
    logs: [],
    examine: async (context) =>
      (await import("./examine.ts")).examineApplication(context, settings),
  };
}
