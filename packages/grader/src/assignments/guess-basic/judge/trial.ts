import type { Bench } from "../../../judge/console/bench.ts";
import type { Run } from "../../../judge/console/finding.ts";
import { Habits } from "../play/habits.ts";
import { Table } from "../play/table.ts";

/** Far more than a right program needs: it bounds the sweeps of one whose hints lead nowhere. */
const MOST_INPUTS = 8000;

export interface Observed {
  run: Run;
  table: Table;
}

export interface CaseSetup {
  name: string;
  seed: number;
  /** An unlisted run is not one of the report's cases. */
  isListed: boolean;
  inputs?: readonly string[];
}

/** Plays one program's cases, each ending with a no. */
export class Trial {
  readonly bench: Bench;
  readonly habits = new Habits();
  #inputs = 0;

  constructor(bench: Bench) {
    this.bench = bench;
  }

  async play(
    { name, seed, isListed, inputs }: CaseSetup,
    player: (table: Table) => Promise<unknown>,
  ): Promise<Observed | undefined> {
    if (this.#inputs > MOST_INPUTS) return undefined;
    const run = await this.bench[isListed ? "play" : "probe"](
      name,
      { seed, constants: {} },
      async (talk) => {
        const table = new Table(talk, this.habits, inputs);
        await player(table);
        await table.leave();
        return table;
      },
    );
    this.#inputs += run?.turns.length ?? 0;
    return run && { run, table: run.result };
  }

  /** A player of up to `count` games. */
  games(count: number): (table: Table) => Promise<void> {
    return async (table) => {
      while (table.games.length < count && table.turn < MOST_INPUTS / 2 && (await table.play()));
    };
  }
}
