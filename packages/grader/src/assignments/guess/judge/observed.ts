import type { Bench } from "../../../judge/console/bench.ts";
import type { Finding, Run } from "../../../judge/console/finding.ts";
import type { Habits } from "../play/habits.ts";
import type { PlayedGame } from "../play/played-game.ts";
import type { Reader, Reading } from "../play/reader.ts";
import type { Table } from "../play/table.ts";
import type { GuessSettings } from "../settings.ts";

/** A run of the guessing game, with what the player made of it. */
export interface Observed {
  run: Run;
  table: Table;
  /** The maximum that the program was given, or has of its own. */
  max: number;
}

/** What every part of the judge needs, for one program. */
export interface Court {
  bench: Bench;
  settings: GuessSettings;
  reader: Reader;
  habits: Habits;
}

/** Notes on one run. Only the first finding for each check is kept. */
export class Notes {
  readonly findings = new Map<string, Finding>();
  readonly seen = new Set<string>();

  readonly #observed: Observed;
  readonly #reader: Reader;

  constructor(observed: Observed, reader: Reader) {
    this.#observed = observed;
    this.#reader = reader;
  }

  add(finding: Finding): void {
    if (!this.findings.has(finding.check))
      this.findings.set(finding.check, { ...finding, run: this.#observed.run });
  }

  reading(turn: number): Reading {
    const { run, table } = this.#observed;
    return this.#reader.read(run.turns[turn]?.output ?? "", turn === 0 ? table.introduction : 0);
  }

  /** Whether the same input got the same reply as the turn before, as in most of a long game. */
  repeatsTheLast(turn: number): boolean {
    const { turns } = this.#observed.run;
    return (
      turns[turn]?.output === turns[turn - 1]?.output &&
      turns[turn - 1]?.input === turns[turn - 2]?.input
    );
  }

  /** Whether this turn was cut off by a crash or a limit, so that what it lacks proves nothing. */
  isBroken(turn: number): boolean {
    const { turns, ending } = this.#observed.run;
    return (
      turn === turns.length - 1 &&
      ending.kind !== "left" &&
      !(ending.kind === "exit" && ending.code === 0)
    );
  }
}

export function secretOf({ outcome, guesses }: PlayedGame): number | undefined {
  return outcome === "won" ? guesses.at(-1) : undefined;
}

export function lastTurnOf({ opening, guesses }: PlayedGame): number {
  return opening + guesses.length;
}
