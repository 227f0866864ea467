import { isMove } from "@autograder/core";
import type { Finding } from "../../../judge/console/finding.ts";
import { STRING_EQUALITY_HINT } from "../../../judge/console/string-equality.ts";
import type { Round } from "../round.ts";
import type { RpsSettings } from "../settings.ts";

export function isLowerCaseMove(input: string): boolean {
  return !isMove(input) && isMove(input.toUpperCase()) && /^[a-z]$/.test(input);
}

/** Whether an input was rightly taken for a move, or rightly refused. */
export function judgeInput(
  { input, isAccepted }: Round,
  { lowerCase }: RpsSettings,
  comparesWithEquals: boolean,
): Omit<Finding, "run"> | undefined {
  // Whether spaces around a move matter is nowhere said.
  const isFree = isLowerCaseMove(input)
    ? lowerCase === "either"
    : input !== input.trim() && /^[rps]$/i.test(input.trim());
  const isValid = isMove(input) || (isLowerCaseMove(input) && lowerCase === "accepted");
  if (isFree || isAccepted === undefined || isAccepted === isValid) return undefined;
  if (isValid) {
    return {
      check: "input",
      mistake: "move refused",
      message: `The input "${input}" is a move, but it was refused.`,
      hint: comparesWithEquals
        ? STRING_EQUALITY_HINT
        : "Each of the three moves must get through your test. Look at its and, or and not.",
    };
  }
  return {
    check: "input",
    mistake: "invalid input accepted",
    message: `${input === "" ? "The empty input" : `The input "${input}"`} is not a move, but it was accepted.`,
    hint:
      /^[RPS]./i.test(input) || input === ""
        ? "The whole input has to be one move. It is not enough that it starts with one, holds one, or is part of a list of them."
        : "Only R, P and S are moves.",
  };
}
