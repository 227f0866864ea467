import type { Direction } from "@autograder/core";

const UP = "high|larg|big|great";
const DOWN = "low|small|less|littl";
/** "Too high" and "your guess is higher" speak of the guess, so they point the other way. */
const ABOUT_THE_GUESS = `\\btoo? +|\\b(?:your (?:guess|number)|you|that)(?: -?\\d+)?(?: is| was| are|'s|'re| guessed) +(?:\\w+ +){0,2}?`;

const DIRECTIONS: readonly [RegExp, Direction][] = [
  [new RegExp(`(?:${ABOUT_THE_GUESS})(?:${UP})`, "i"), "lower"],
  [new RegExp(`(?:${ABOUT_THE_GUESS})(?:${DOWN})`, "i"), "higher"],
  [/(higher|larger|bigger|greater)/i, "higher"],
  [/(\blower|smaller|\bless)/i, "lower"],
];

/** Where a hint in the student's own words says that the secret lies. */
export function directionIn(line: string): Direction | undefined {
  return DIRECTIONS.find(([pattern]) => pattern.test(line))?.[1];
}
