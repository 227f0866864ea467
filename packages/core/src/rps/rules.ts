import type { RandomSource } from "../java-random.ts";

/** In the order of `nextInt(3)` in the course's solution. Each move beats the next. */
export const MOVES = ["R", "S", "P"] as const;
export type Move = (typeof MOVES)[number];

export const MOVE_NAMES: Record<Move, string> = { R: "rock", P: "paper", S: "scissors" };

/** A round's result, for the player. */
export type Outcome = "win" | "loss" | "tie";

export function isMove(input: string): input is Move {
  return MOVES.some((move) => move === input);
}

export function randomMove(random: RandomSource, mapping: readonly Move[] = MOVES): Move {
  return mapping[random.nextInt(mapping.length)] as Move;
}

export function outcomeOf(player: Move, computer: Move): Outcome {
  if (player === computer) return "tie";
  return MOVES[(MOVES.indexOf(player) + 1) % MOVES.length] === computer ? "win" : "loss";
}
