import type { Player } from "../dialogue.ts";
import type { RandomSource } from "../java-random.ts";
import { randomMove } from "./rules.ts";

export function simulatedRpsPlayer(random: RandomSource, rounds: number): Player {
  let played = 0;
  return () => (played++ < rounds ? randomMove(random) : "X");
}
