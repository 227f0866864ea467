import { openingStep } from "@autograder/core";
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
  // A small maximum puzzles a student, but it is what makes a wrong draw or constant easy to see.
  const isChanged = Object.values(observed.run.constants).some(
    (value) => value !== court.settings.constant.value,
  );
  for (const finding of notes.findings.values())
    finding.isUnfamiliar = isChanged && !["range", "constant"].includes(finding.check);
  return notes;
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
