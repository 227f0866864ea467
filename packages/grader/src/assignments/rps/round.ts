import { isMove, type Move, type Outcome, type RpsTally } from "@autograder/core";
import type { Finding, Place, Run } from "../../judge/console/finding.ts";

/** What one input did, whether a class or a whole program took it. */
export interface Round {
  input: string;
  /** The turn that answered it. */
  turn: number;
  /** Whether it was taken for a move. Absent when that cannot be told. */
  isAccepted?: boolean;
  /** What the first line of the turn should be, if `isAccepted` is wrong and is shown there. */
  validity?: string;
  /** The computer's move as it was given, and where. */
  choice?: { text: string | null; line: number };
  /** For each result that the program speaks of: whether it claims it, and where. */
  claims: Partial<Record<Outcome, Claim>>;
  report?: Report;
  /** A crash, a hang or a flood, charged to `exit` until the judge knows better. */
  breakdown?: Finding;
}

export interface Claim {
  isMade: boolean;
  line: number;
  /** What that line should be, given the true outcome. */
  correction(truth: Outcome): string;
}

export interface Report {
  text: string;
  line: number;
  /** Whether a class printed some of the report's figures instead of returning them. */
  isPrinted?: boolean;
  tally: Partial<RpsTally>;
}

export interface Match {
  run: Run;
  /** A class's report before any round. */
  opening?: Report;
  rounds: Round[];
  /** What only this form of submission can get wrong. */
  findings: Finding[];
  /** The checks that those findings would have been charged to. */
  seen: string[];
}

/** Plays these inputs with this seed. An unlisted match is not one of the report's cases. */
export type PlayMatch = (
  name: string,
  seed: number,
  inputs: readonly string[],
  isListed: boolean,
) => Promise<Match | undefined>;

/** Reads a move however it is spelt, so that a wrong spelling hides nothing else. */
export function moveIn(text: string | null | undefined): Move | undefined {
  const letter = /^\W*(r|p|s)(ock|aper|cis+ors?)?\W*$/i.exec(text ?? "")?.[1]?.toUpperCase() ?? "";
  return isMove(letter) ? letter : undefined;
}

export function computerMoves({ rounds }: Match): Move[] {
  return rounds.flatMap(({ choice }) => moveIn(choice?.text) ?? []);
}

export function placeIn({ turn }: Round, line: number, expected?: string): Place {
  return { turn, line, expected };
}
