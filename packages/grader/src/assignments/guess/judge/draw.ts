import type { Finding } from "../../../judge/console/finding.ts";
import { lastTurnOf, type Observed, secretOf } from "./observed.ts";
import { secretsOf } from "./random.ts";

const RISK = 1e-10;

/** A finding if the secrets keep to the usual range when the constant is changed. */
export function drawIgnoringConstant(all: readonly Observed[], usual: number): Finding | undefined {
  const ceiling = 2 * usual;
  const large = all.filter(({ max }) => max > ceiling);
  if (large.some((observed) => secretsOf(observed).some((secret) => secret > ceiling)))
    return undefined;
  const fail = ({ run, max }: Observed, seen: string, place?: Finding["place"]): Finding => {
    const [name] = Object.keys(run.constants);
    const hint = `The draw has to use ${name} too. Look for a number typed where the constant belongs.`;
    return {
      check: "constant",
      mistake: "draw ignores the constant",
      message: `With ${name} set to ${max}, ${seen}.`,
      hint,
      run,
      place,
    };
  };
  for (const observed of all
    .filter(({ max }) => max < usual)
    .sort((a, b) => a.run.turns.length - b.run.turns.length)) {
    // An off-by-one draw lands just outside; this is further than that. A draw with no bound at all
    // lands far outside the usual range too, and is a fault of the range.
    const game = observed.table.games.find((each) => {
      const secret = secretOf(each) ?? 0;
      return secret > 2 * observed.max + 2 && secret <= ceiling;
    });
    if (game)
      return fail(observed, `the secret was ${secretOf(game)}`, {
        turn: lastTurnOf(game),
        line: 0,
        expected: `(a secret from 1 to ${observed.max})`,
      });
  }
  const telling = large.find(
    (observed) => (ceiling / observed.max) ** new Set(secretsOf(observed)).size < RISK,
  );
  return (
    telling &&
    fail(telling, `the secrets were all small: ${secretsOf(telling).slice(0, 5).join(", ")}`)
  );
}
