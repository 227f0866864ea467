import { formatAverage, type Rounding } from "../guess/statistics.ts";
import { fill } from "../template.ts";
import type { GuessWebWording } from "./rules.ts";

/** Finished games, of one visitor or of all. */
export interface Tally {
  games: number;
  wins: number;
}

export const NO_GAMES: Tally = { games: 0, wins: 0 };

export function withGame({ games, wins }: Tally, isWon: boolean): Tally {
  return { games: games + 1, wins: wins + Number(isWon) };
}

export function percentWon({ games, wins }: Tally, rounding: Rounding = "half-up"): number {
  return games === 0 ? 0 : Number(formatAverage(100 * wins, games, rounding, 0));
}

export function gameCountText(games: number, wording: GuessWebWording): string {
  return fill([wording.noGames, wording.oneGame][games] ?? wording.manyGames, { games });
}

export function globalStatsText(all: Tally, wording: GuessWebWording): string {
  return fill(wording.globalStats, { percent: percentWon(all) });
}

export function myStatsText(mine: Tally, wording: GuessWebWording): string {
  if (mine.games === 0) return wording.noStats;
  if (mine.wins === 0) return wording.noWins;
  return fill(wording.myStats, { percent: percentWon(mine), games: mine.games });
}
