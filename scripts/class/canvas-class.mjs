import { writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { ORDINARY, TROUBLES } from "./submissions.mjs";

const SURNAMES = ["Álamo", "Birch", "Çam", "Elm", "Föhre", "O'Hazel", "Larch", "Maple", "松"];
const FIRST_ID = 1000;

/**
 * Writes a Canvas download of `count` different Java solutions of `guess`, and the gradebook if
 * `roster` is a path. With `troubles`, runaways and junk are among them: each kind at least once in
 * 14 students, and one student in 25 of a large class. Returns who sent what, and what they fail.
 */
export function writeCanvasClass(path, count, { troubles = false, roster, kinds = ORDINARY } = {}) {
  const spacing = Math.max(2, Math.min(25, Math.floor(count / TROUBLES.length)));
  const [entries, students] = [{}, []];
  let [upload, ordinary, troubled] = [200_000, 0, 0];
  for (let number = 0; number < count; number++) {
    const { kind, files, failed } =
      troubles && number % spacing === 1
        ? TROUBLES[troubled++ % TROUBLES.length]
        : kinds[ordinary++ % kinds.length];
    const [id, name] = [
      String(FIRST_ID + number),
      `${SURNAMES[number % SURNAMES.length]}, Student ${number}`,
    ];
    const prefix = `${name.toLowerCase().replace(/[^\p{L}\d]/gu, "")}${number % 11 === 6 ? "_LATE" : ""}_${id}`;
    for (const [file, bytes] of Object.entries(files(number)))
      entries[`${prefix}_${upload++}_${file}`] = bytes;
    students.push({ id, name, kind, failed });
  }
  writeFileSync(path, zipSync(entries));
  if (roster !== undefined) writeFileSync(roster, gradebookOf(students));
  return students;
}

function gradebookOf(students) {
  return [
    "Student,ID,SIS User ID,SIS Login ID,Section,Guessing Game (4567)\n",
    "    Points Possible,,,,,20.00\n",
    ...students.map(({ id, name }) => `"${name}",${id},00${id},s${id},CS1,\n`),
  ].join("");
}
