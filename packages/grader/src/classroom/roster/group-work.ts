import type { Seat } from "../students.ts";
import { Directory } from "./directory.ts";

/** Work in pairs leaves one student without files for each hand-in, less a few who work alone. */
const FEWEST_PARTNERS = 0.8;

/** Canvas gives a group's files the group's name and one member's id, and lists no other member. */
export function isCanvasGroupWork(seats: Seat[]): boolean {
  const handedIn = seats.filter(({ handIn }) => handIn?.layout === "Canvas");
  const underOtherNames = handedIn.filter(({ student, handIn }) => {
    const own = new Directory<true>();
    own.add(true, [student.name]);
    return own.find(handIn?.people[0]?.name).length === 0;
  });
  const without = seats.filter(({ handIn }) => !handIn);
  return (
    underOtherNames.length > handedIn.length / 2 &&
    without.length >= underOtherNames.length * FEWEST_PARTNERS
  );
}
