import { setTimeout as pause } from "node:timers/promises";

const CLOCK_TICK_MS = 1050;

/** Waits until a program that seeds by the clock's seconds has another seed. */
export function nextSecond(): Promise<void> {
  return pause(CLOCK_TICK_MS);
}

/**
 * Whether the secret changes among up to `games` games a second apart. `nextSecret` plays one,
 * and gives `undefined` when it cannot.
 */
export async function variesBySecond(
  games: number,
  nextSecret: () => Promise<number | undefined>,
): Promise<boolean> {
  const first = await nextSecret();
  for (let played = 1; played < games && first !== undefined; played++) {
    await nextSecond();
    const secret = await nextSecret();
    if (secret !== first) return secret !== undefined;
  }
  return false;
}
