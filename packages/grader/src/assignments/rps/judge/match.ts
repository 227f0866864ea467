import { isMove, NO_ROUNDS, type Outcome, outcomeOf, type RpsTally } from "@autograder/core";
import type { Bench } from "../../../judge/console/bench.ts";
import { type Finding, upTo } from "../../../judge/console/finding.ts";
import {
  comparesParameterByIdentity,
  comparesStringsByIdentity,
  STRING_EQUALITY_HINT,
} from "../../../judge/console/string-equality.ts";
import { computerMoves, type Match, moveIn, placeIn, type Report, type Round } from "../round.ts";
import type { RpsSettings } from "../settings.ts";
import { type Change, judgeFigures, judgeReportText } from "./figures.ts";
import { isLowerCaseMove, judgeInput } from "./input.ts";
import { claimedIn, claimsOf, judgeRules } from "./rules.ts";

/** All that one match shows by itself: the first mistake for each check, and which checks it shows. */
export class MatchJudgement {
  readonly findings = new Map<string, Finding>();
  readonly seen: Set<string>;

  readonly #match: Match;
  readonly #settings: RpsSettings;
  readonly #bench: Bench;
  readonly #earlier = new Set<Outcome>();
  readonly #comparesWithEquals: boolean;
  readonly #comparesMoveWithEquals: boolean;
  readonly #showsMoves: boolean;
  #tally: Partial<RpsTally> = NO_ROUNDS;

  constructor(match: Match, settings: RpsSettings, bench: Bench) {
    [this.#match, this.#settings, this.#bench] = [match, settings, bench];
    this.#comparesWithEquals = comparesStringsByIdentity(bench.program.source);
    this.#comparesMoveWithEquals = comparesParameterByIdentity(bench.program.source, "playRound");
    this.#showsMoves = computerMoves(match).length > 0;
    this.seen = new Set(match.seen);
    for (const finding of match.findings)
      if (!this.findings.has(finding.check)) this.findings.set(finding.check, finding);
    if (match.opening)
      this.#judgeReport(match.opening, 0, { before: NO_ROUNDS, occasion: "start" });
    for (const round of match.rounds) this.#judgeRound(round);
  }

  #judgeRound(round: Round): void {
    const { input, turn, choice, report, breakdown } = round;
    if (round.isAccepted !== undefined && !isMove(input)) this.seen.add("input");
    const misjudged = judgeInput(round, this.#settings, this.#comparesWithEquals);
    const expected = round.validity && placeIn(round, 0, round.validity);
    this.#add(misjudged && { ...misjudged, ...(expected && { place: expected }) }, turn);
    if (breakdown) this.#add(isMove(input) ? breakdown : asInputFault(breakdown, input), turn);
    const [player, computer] = [moveIn(input), moveIn(choice?.text)];
    const isPlayed = choice !== undefined || claimsOf(round).length > 0;
    if (!isPlayed && !round.isAccepted && !isMove(input)) {
      if (report) this.#judgeReport(report, turn, { before: this.#tally, occasion: "none" });
      return;
    }
    if (!player || !computer || input.length > 1) {
      if (choice && isMove(input)) this.#add(noMove(round, choice), turn);
      // A program that never shows a move can still be held to the results that it claims.
      const [only, other] = this.#showsMoves || !isMove(input) ? [] : claimedIn(round);
      const change: Change =
        only && !other ? { before: this.#tally, occasion: only } : { before: {}, occasion: "none" };
      if (report) this.#judgeReport(report, turn, change);
      else this.#tally = {};
      return;
    }
    const truth = outcomeOf(player, computer);
    const fault = judgeRules(round, { player, computer, truth }, this.#earlier);
    if (fault && this.#comparesMoveWithEquals) fault.hint = STRING_EQUALITY_HINT;
    this.#earlier.add(truth);
    if (claimsOf(round).length > 0) this.seen.add("rules");
    this.#add(fault, turn, input);
    const change = { before: this.#tally, occasion: truth, claimed: fault && claimedIn(round) };
    if (report) this.#judgeReport(report, turn, change, input);
    else this.#tally = {};
  }

  #judgeReport(report: Report, turn: number, change: Change, input = ""): void {
    const { before, occasion } = change;
    const isRound = occasion !== "start" && occasion !== "none";
    this.seen.add("report");
    this.#add(judgeReportText(report, turn, this.#settings, this.#bench), turn);
    const isKnown = (figure: keyof RpsTally): boolean =>
      isRound && before[figure] !== undefined && report.tally[figure] !== undefined;
    if (isKnown("plays")) this.seen.add("rounds");
    if (isKnown("player") || isKnown("computer")) this.seen.add("score");
    for (const fault of judgeFigures(report, turn, change, this.#settings))
      this.#add(fault, turn, input);
    this.#tally = report.tally;
  }

  #add(fault: Omit<Finding, "run"> | undefined, turn: number, input = ""): void {
    if (!fault) return;
    const charged = isLowerCaseMove(input) ? asLowerCaseFault(fault, input) : fault;
    if (this.findings.has(charged.check)) return;
    this.findings.set(charged.check, { ...charged, run: upTo(this.#match.run, turn) });
  }
}

export const LOWER_CASE_MISPLAYED = "small letter misplayed";

function asLowerCaseFault(fault: Omit<Finding, "run">, input: string): Omit<Finding, "run"> {
  return {
    ...fault,
    check: "input",
    mistake: LOWER_CASE_MISPLAYED,
    message: `"${input}" is accepted as a move, but is not played as "${input.toUpperCase()}" is. ${fault.message}`,
    hint: "Small letters must be treated alike where input is tested and where the round is played.",
  };
}

function asInputFault(breakdown: Finding, input: string): Finding {
  const hint = input === "" ? "An empty input has no first letter to look at." : breakdown.hint;
  return { ...breakdown, check: "input", hint };
}

function noMove(round: Round, { text }: NonNullable<Round["choice"]>): Omit<Finding, "run"> {
  return {
    check: "random",
    mistake: "not a move",
    message: `In a round against "${round.input}", the computer's move is ${JSON.stringify(text)}, which is none of R, P and S.`,
    hint: "Every number that the generator can give must stand for a move, and that move must be stored where it is later read: a local variable is gone when its method ends.",
  };
}
