import type { Finding } from "../../../judge/console/finding.ts";
import { escapeOf } from "./hints.ts";
import { lastTurnOf, type Notes, type Observed, secretOf } from "./observed.ts";

const DRAW =
  "Work out the smallest and the largest value that your draw can give. A generator's range usually starts at 0, and stops short of its bound.";
/** Up to this maximum, every secret has to come up; above it, both ends. */
const EVERY_VALUE_UP_TO = 10;
/** The chance that a right program is failed, for each value that is looked for. */
const RISK = 1e-11;

/** Notes a game whose secret was outside the range. */
export function judgeOutside({ table, max }: Observed, notes: Notes): void {
  for (const game of table.games) {
    const [secret, turn] = [secretOf(game), lastTurnOf(game)];
    const fail = (mistake: string, message: string, hint: string): void =>
      notes.add({
        check: "range",
        mistake,
        message,
        hint,
        place: {
          turn,
          line: notes.reading(turn).win?.line ?? 0,
          expected: `(a secret from 1 to ${max})`,
        },
      });
    const side = escapeOf(game, table.bound, notes);
    if (game.outcome === "won" && secret === undefined) {
      fail(
        "game without a guess",
        "A game ended before any guess was asked for.",
        "The secret was equal to the value that your guess variable starts with. Check which values the secret can have, and that the first guess is always asked for.",
      );
    } else if (secret !== undefined && (secret < 1 || secret > max)) {
      fail(
        secret < 1 ? "secret below 1" : "secret above the maximum",
        `With a maximum of ${max}, the secret was ${secret}. It must be from 1 to the maximum.`,
        DRAW,
      );
    } else if (side) {
      fail(
        side === "lower" ? "secret below 1" : "secret above the maximum",
        `Every guess from 1 to ${table.bound} was told that the secret is ${side}.`,
        DRAW,
      );
    }
  }
}

export function unseenSecrets(secrets: readonly number[], max: number): number[] {
  const seen = new Set(secrets);
  const wanted =
    max <= EVERY_VALUE_UP_TO ? Array.from({ length: max }, (_, index) => index + 1) : [1, max];
  return wanted.filter((value) => !seen.has(value));
}

/** Games until a value is overdue, even for a draw that rounds and so gives each end half a share. */
export function gamesUntilOverdue(max: number): number {
  return Math.ceil(Math.log(RISK) / Math.log(1 - 1 / (2 * max)));
}

/** Games until one stray value among `max` right ones has had every chance to show. */
export function gamesToSeeAStray(max: number, risk: number): number {
  return Math.ceil(Math.log(risk) / Math.log(1 - 1 / (max + 1)));
}

export function coverageFinding(
  secrets: readonly number[],
  { run, max }: Observed,
): Finding | undefined {
  const unseen = unseenSecrets(secrets, max);
  if (unseen.length === 0 || secrets.length < gamesUntilOverdue(max)) return undefined;
  return {
    check: "range",
    mistake: "a secret never comes up",
    message: `In ${secrets.length} games with a maximum of ${max}, the secret was never ${unseen.join(", ").replace(/, (\d+)$/, " or $1")}.`,
    hint: DRAW,
    run,
  };
}
