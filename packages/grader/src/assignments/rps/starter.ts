import { readFileSync } from "node:fs";
import { fill } from "@autograder/core";
import { assetPath } from "../../paths.ts";
import type { RpsSettings } from "./settings.ts";

const CASE_RULES = {
  either: "",
  accepted: " Small letters count too.",
  refused: " Small letters do not count.",
};

export function javaAsset(name: string): string {
  return readFileSync(assetPath("rps", name), "utf8");
}

/** The class that students fill in. Its comments follow the settings. */
export function skeletonOf(settings: RpsSettings): string {
  const { skeleton, wording, mapping, lowerCase, tiesCount, requiredCalls } = settings;
  if (skeleton !== undefined) return skeleton;
  const report = fill(wording.report, { plays: 5, player: 2, computer: 1 });
  return fill(javaAsset("RPSGame.java"), {
    caseRule: CASE_RULES[lowerCase],
    tieRule: `A tie ${tiesCount ? "counts" : "does not count"} as a play.`,
    calls: Object.entries(requiredCalls)
      .filter(([, callees]) => callees.length > 0)
      .map(([caller, callees]) => `\n     * ${caller} must call ${callees.join(" and ")}.`)
      .join(""),
    report: report.replaceAll("*/", "* /").replace(/^/gm, "     * "),
    mapping: mapping.map((move, index) => `${index} is "${move}"`).join(", "),
  });
}

export function starterFiles(settings: RpsSettings): { path: string; bytes: Uint8Array }[] {
  const lines = Object.entries(settings.wording).map(([key, text]) => [key, javaExpression(text)]);
  const driver = fill(javaAsset("GameMain.java"), Object.fromEntries(lines));
  return [
    { path: "GameMain.java", bytes: Buffer.from(driver) },
    { path: "RPSGame.java", bytes: Buffer.from(skeletonOf(settings)) },
  ];
}

/** Each `{slot}` becomes the driver's variable of that name. */
function javaExpression(template: string): string {
  return template
    .split(/\{(\w+)\}/)
    .flatMap((part, index) => (index % 2 === 1 ? part : part ? JSON.stringify(part) : []))
    .join(" + ");
}
