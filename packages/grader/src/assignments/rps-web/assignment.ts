import { type Assignment, type CheckSpec, DEFAULT_LIMITS } from "../../engine/assignment.ts";
import { starterImages } from "./images.ts";
import { type RpsWebSettings, rpsWebSettings } from "./settings.ts";

export { rpsWebSettings };

const CHECKS: CheckSpec[] = [
  { id: "build", group: "behavior", points: 5, title: "Opens, with no dialog and no script error" },
  {
    id: "files",
    group: "behavior",
    points: 5,
    title: "Has its eleven files, and loads no others from outside",
  },
  {
    id: "start",
    group: "behavior",
    points: 10,
    title: "Starts with paper, rock and a score of zeros",
  },
  { id: "hands", group: "behavior", points: 15, title: "Shows both hands after each click" },
  { id: "score", group: "behavior", points: 20, title: "Counts wins, losses and ties" },
  {
    id: "random",
    group: "behavior",
    points: 10,
    title: "The computer plays all three moves, about evenly",
  },
  {
    id: "layout",
    group: "behavior",
    points: 15,
    title: "The title, icons, hands and score are in their places",
  },
  {
    id: "style",
    group: "behavior",
    points: 10,
    title: "Is centred on green, in the one font allowed",
  },
  { id: "html-valid", group: "source", points: 5, title: "The HTML is valid" },
  { id: "css-valid", group: "source", points: 5, title: "The CSS is valid" },
];

export function rpsWebAssignment(settings: RpsWebSettings = rpsWebSettings.parse({})): Assignment {
  return {
    id: "rps-web",
    title: "Rock Paper Scissors page",
    checks: CHECKS,
    tools: ["browser"],
    whitespace: "default",
    limits: { ...DEFAULT_LIMITS, wallSeconds: 60 },
    manual: [
      "How closely the page matches the reference: its white table, black borders, sizes and spacing",
      "Whether the HTML was written without an authoring tool",
    ],
    logs: [],
    starter: async () => starterImages(),
    examine: async (context) => (await import("./examine.ts")).examinePage(context, settings),
  };
}
