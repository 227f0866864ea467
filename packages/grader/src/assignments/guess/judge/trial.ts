import { gamesToDiffer, variesBySecond } from "../../guessing/clock.ts";
import type { Scenario } from "../play/scenarios.ts";
import { Table } from "../play/table.ts";
import { constantsFor, type Dial } from "./dial.ts";
import type { Court, Observed } from "./observed.ts";
import { secretsOf } from "./random.ts";
import { gamesToSeeAStray, gamesUntilOverdue, unseenSecrets } from "./range.ts";

const ATTEMPTS = 3;
/** Bounds on the sampling of secrets, for a program that makes it costly. */
const SAMPLING = { runs: 250, inputs: 50_000 };
/** A stray secret is missed this rarely. Seeded programs draw alike every time, so less will do there. */
const MISS_RISK = { unseeded: 1e-9, seeded: 1e-4 };

/** Plays one program's cases, and keeps every run for the judge. */
export class Trial {
  readonly observed: Observed[] = [];
  readonly dial: Dial;

  readonly #court: Court;

  constructor(court: Court, dial: Dial) {
    this.#court = court;
    this.dial = dial;
  }

  /** An unlisted run is not kept either. */
  async play<T>(
    name: string,
    seed: number,
    max: number,
    player: (table: Table) => Promise<T>,
    isListed = true,
  ): Promise<(Observed & { result: T }) | undefined> {
    const { bench, settings, reader, habits } = this.#court;
    const run = await bench[isListed ? "play" : "probe"](
      name,
      { seed, constants: constantsFor(this.dial, max) },
      async (talk) => {
        const table = await Table.open(talk, {
          max,
          usualMax: this.dial.usual,
          rules: settings,
          reader,
          habits,
        });
        return { table, result: await player(table) };
      },
    );
    const observed = run && { run, max, ...run.result };
    if (observed && isListed) this.observed.push(observed);
    return observed;
  }

  async playScenario({ name, max, no, play, attempts = ATTEMPTS }: Scenario): Promise<void> {
    const { bench, habits } = this.#court;
    for (let attempt = 0; attempt < attempts; attempt++) {
      const played = await this.play(name, bench.seedFor(name, attempt), max, async (table) => {
        const isReached = await play(table, attempt);
        await table.leave(attempt === 0 ? no : undefined);
        return isReached;
      });
      if (!played || (played.result && !played.table.wentAstray)) return;
      // Another try helps after bad luck or a refused word, but not with a program that breaks down.
      const brokeDown = played.table.games.at(-1)?.answers.length === 0;
      if (brokeDown || (habits.yes === undefined && !played.table.wentAstray)) return;
    }
  }

  /** Plays runs of up to `gamesEach` games until the secrets show the whole range, or show that they do not. */
  async sample(name: string, max: number, gamesEach: number): Promise<void> {
    const { bench } = this.#court;
    const enough = gamesToSeeAStray(
      max,
      // At a small maximum games are cheap, and over a hundred also outgrow an array of results.
      max > 10 && bench.program.source ? MISS_RISK.seeded : MISS_RISK.unseeded,
    );
    const secrets: number[] = [];
    let [inputs, hasStray] = [0, false];
    const isDone = (): boolean =>
      hasStray ||
      secrets.length >= gamesUntilOverdue(max) ||
      (secrets.length >= enough && unseenSecrets(secrets, max).length === 0);
    for (let count = 0; count < SAMPLING.runs && inputs < SAMPLING.inputs && !isDone(); count++) {
      const played = await this.play(name, bench.seedFor(name, count), max, async (table) => {
        const hasRoom = (): boolean =>
          table.games.length < gamesEach && inputs + table.inputs < SAMPLING.inputs;
        while (!isDone() && hasRoom() && (await table.play())) {
          const secret = table.games.at(-1)?.guesses.at(-1) ?? 0;
          secrets.push(secret);
          hasStray = secret < 1 || secret > max;
        }
        await table.leave();
      });
      // One game that breaks down may be a rare secret's doing; a program that always does shows nothing.
      if (!played || (secretsOf(played).length === 0 && count >= secrets.length + 2)) return;
      inputs += played.table.inputs;
    }
  }

  /** Whether the secret changes when a second passes, as with a program that seeds each game by the clock. */
  async variesWithTheClock(): Promise<boolean> {
    const player = (table: Table): Promise<boolean> =>
      variesBySecond(gamesToDiffer(this.dial.usual), async () =>
        (await table.play()) ? table.games.at(-1)?.guesses.at(-1) : undefined,
      );
    return (await this.play("slow-games", 0, this.dial.usual, player, false))?.result ?? false;
  }
}
