import { openingStep } from "@autograder/core";
import type { Finding } from "../../../judge/console/finding.ts";
import { judgeCounts } from "./count.ts";
import { judgeFormat } from "./format.ts";
import { judgeHints } from "./hints.ts";
import { judgeIntro } from "./intro.ts";
import { type Court, Notes, type Observed } from "./observed.ts";
import { judgeOutside } from "./range.ts";
import { judgeReplayAndExit } from "./replay.ts";
import { judgeStatistics } from "./statistics.ts";

/** All that one run shows by itself. `format` goes last, as it takes what the others leave. */
export function judgeRun(observed: Observed, court: Court): Notes {
  const notes = new Notes(observed, court.reader);
  const judges = [
    judgeIntro,
    judgeBanner,
    judgeHints,
    judgeOutside,
    judgeCounts,
    judgeReplayAndExit,
    judgeStatistics,
    judgeFormat,
  ];
  for (const judge of judges) judge(observed, notes, court);
  for (const [check, finding] of notes.findings)
    notes.findings.set(check, withChangedConstant(finding, observed, court));
  return notes;
}

/** "Between 1 and 1" puzzles a student who does not know that the constant was changed. */
function withChangedConstant(
  finding: Finding,
  { run, max }: Observed,
  { settings }: Court,
): Finding {
  const [name] = Object.keys(run.constants);
  if (name === undefined || max === settings.constant.value || finding.check === "constant")
    return finding;
  return {
    ...finding,
    message: `${finding.message} For this run, ${name} was set to ${max}.`,
    // A small maximum is what makes a wrong draw easy to see.
    isUnfamiliar: finding.check !== "range",
  };
}

function judgeBanner({ table, max, run }: Observed, notes: Notes, { settings }: Court): void {
  const [name] = Object.keys(run.constants);
  for (const { opening: turn } of name === undefined ? [] : table.games) {
    const { banner } = notes.reading(turn);
    if (banner?.max === undefined || banner.max === max) continue;
    notes.add({
      check: "constant",
      mistake: "banner ignores the constant",
      message: `With ${name} set to ${max}, the banner says ${banner.max}.`,
      hint: `Wherever the maximum is printed, it has to come from ${name}, not from a number typed into the text.`,
      place: { turn, line: banner.line, expected: openingStep([], max, settings).lines[0]?.text },
    });
  }
}
