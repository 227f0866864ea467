import { cpSync } from "node:fs";
import { starterImages } from "../../../src/assignments/rps-web/images.ts";
import { scratchFolder } from "../../support/files.ts";
import { type Fixture, loadFixtures, writeFixture } from "../../support/fixtures.ts";

export const CORRECT = loadFixtures("rps-web/correct.yaml");
export const FAULTY = loadFixtures("rps-web/faulty.yaml");

/** Writes a fixture with the nine images beside it. */
export function writePage(fixture: Fixture): string {
  const from = scratchFolder(
    Object.fromEntries(starterImages().map(({ path, bytes }) => [path, bytes])),
  );
  cpSync(fixture.from, from, { recursive: true });
  return writeFixture({ ...fixture, from });
}

/** The plain table, with changes. */
export function tableWith(changes: Partial<Fixture>): string {
  return writePage({ ...CORRECT[1], zip: false, ...changes });
}
