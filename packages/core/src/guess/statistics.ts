export type Rounding = "half-up" | "half-even" | "down" | "none";

export interface Statistics {
  games: number;
  guesses: number;
  best: number;
}

/** The figures for games that took `counts` guesses each. There is always at least one game. */
export function statisticsOf(counts: readonly number[]): Statistics {
  return {
    games: counts.length,
    guesses: counts.reduce((sum, count) => sum + count, 0),
    best: counts.reduce((best, count) => Math.min(best, count)),
  };
}

/** Rounds in whole numbers, because binary fractions put 23/20 just below 1.15. */
export function formatAverage(
  guesses: number,
  games: number,
  rounding: Rounding = "half-up",
  decimals = 1,
): string {
  if (rounding === "none") {
    return guesses % games === 0 ? `${guesses / games}.0` : String(guesses / games);
  }
  const scale = 10 ** decimals;
  const down = Math.floor((guesses * scale) / games);
  const twiceRest = 2 * (guesses * scale - down * games);
  const tieGoesUp = rounding === "half-up" || down % 2 === 1;
  const goesUp = rounding !== "down" && (twiceRest > games || (twiceRest === games && tieGoesUp));
  return ((down + Number(goesUp)) / scale).toFixed(decimals);
}
