import { existsSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../errors.ts";
import { adjustmentsFor } from "./adjustments/read-adjustments.ts";
import { protectInputs } from "./own-files.ts";
import { OutputFolder, RUN_FILE, readJson } from "./results/output-folder.ts";
import { type ClassResult, Publisher } from "./results/publish.ts";
import {
  beginningSchema,
  type Fingerprints,
  FORMAT_VERSION,
  type Result,
  type Run,
  runSchema,
  type Shard,
  WHOLE_CLASS,
} from "./results/stored.ts";
import { labelOf, type Student } from "./students.ts";
import { listSome } from "./wording.ts";

const DIFFERENCES: Record<keyof Fingerprints, string> = {
  grader: "another version of the grader",
  assignment: "another assignment, or another version of it",
  options: "other options",
  roster: "another roster",
  submissions: "other submissions",
};

interface Part extends Pick<Run, "shard" | "fingerprints"> {
  folder: OutputFolder;
  graded: Map<string, Run["graded"][number]>;
}

/** Joins the folders of a class's shards into what one run would have written. */
export function mergeShards(
  paths: string[],
  options: { out: string; adjustments?: string },
): ClassResult {
  protectInputs(options.out, [...paths, options.adjustments]);
  const parts = paths.map((path): Part => {
    const { shard, fingerprints, graded } = readRun(path);
    return {
      folder: new OutputFolder(path),
      shard,
      fingerprints,
      graded: new Map(graded.map((each) => [each.key, each])),
    };
  });
  assertAlike(parts);
  assertComplete(parts);
  const { assignment, fingerprints, notices, students, sheet } = readRun(paths[0] ?? "");
  const adjustments = adjustmentsFor(options, students, assignment);
  // Nothing is written unless everything is there.
  for (const student of students) resultOf(student, parts);

  const folder = new OutputFolder(options.out);
  folder.begin(WHOLE_CLASS);
  if (options.adjustments === undefined) folder.offerAdjustments();
  const publisher = new Publisher(folder);
  for (const student of students) {
    const { result, entry } = resultOf(student, parts);
    folder.writeResult(student, result);
    publisher.publish(student, result, adjustments.get(student.key) ?? entry.adjustments);
  }
  return publisher.finish({
    shard: WHOLE_CLASS,
    assignment,
    fingerprints,
    notices,
    students,
    sheet,
  });
}

function readRun(path: string): Run {
  if (!existsSync(path)) throw new UsageError(`${path} does not exist.`);
  const data = readJson(join(path, RUN_FILE));
  const run = runSchema.safeParse(data).data;
  if (run) return run;
  const begun = beginningSchema.safeParse(data).data;
  if (!begun)
    throw new UsageError(
      `${path} is not the output of "grader grade": it has no readable ${RUN_FILE}.`,
    );
  const problem =
    begun.formatVersion !== FORMAT_VERSION
      ? `has format version ${begun.formatVersion}, and this grader reads version ${FORMAT_VERSION}`
      : begun.finished
        ? `has a damaged ${RUN_FILE}`
        : "did not finish";
  throw new UsageError(`Shard ${nameOf(begun.shard)} in ${path} ${problem}. Run it again.`);
}

/** Blames the shard that differs from the most others. */
function assertAlike(parts: Part[]): void {
  const traits: [string, (part: Part) => string | number][] = [
    ["another number of shards", ({ shard }) => shard.count],
    ...Object.entries(DIFFERENCES).map(([key, words]): [string, (part: Part) => string] => [
      words,
      ({ fingerprints }) => fingerprints[key as keyof Fingerprints],
    ]),
  ];
  for (const [words, trait] of traits) {
    const alike = (part: Part): number =>
      parts.filter((each) => trait(each) === trait(part)).length;
    const [usual] = parts.toSorted((a, b) => alike(b) - alike(a));
    const odd = usual && parts.find((part) => trait(part) !== trait(usual));
    if (usual && odd) {
      throw new UsageError(
        `Shard ${placeOf(odd)} does not match shard ${placeOf(usual)}: it was run with ${words}.`,
      );
    }
  }
}

function assertComplete(parts: Part[]): void {
  const found = new Map<number, Part>();
  for (const part of parts) {
    const twin = found.get(part.shard.index);
    if (twin) throw new UsageError(`Shard ${placeOf(twin)} is given again in ${part.folder.path}.`);
    found.set(part.shard.index, part);
  }
  const count = parts[0]?.shard.count ?? 1;
  const missing = Array.from({ length: count }, (_, at) => at + 1).filter(
    (index) => !found.has(index),
  );
  const names = listSome(missing.map((index) => nameOf({ index, count })));
  if (missing.length > 0)
    throw new UsageError(
      missing.length > 1 ? `Shards ${names} are missing.` : `Shard ${names} is missing.`,
    );
}

function resultOf(
  student: Student,
  parts: Part[],
): { result: Result; entry: Run["graded"][number] } {
  const part = parts.find(({ graded }) => graded.has(student.key));
  const [result, entry] = [part?.folder.readResult(student), part?.graded.get(student.key)];
  if (entry && result?.fingerprint === entry.fingerprint) return { result, entry };
  const shard = part ? `Shard ${placeOf(part)}` : "Every shard";
  throw new UsageError(
    `${shard} lacks the result of ${labelOf(student)}. Run it again, and keep its whole folder.`,
  );
}

function nameOf({ index, count }: Shard): string {
  return `${index}/${count}`;
}

function placeOf({ shard, folder }: Part): string {
  return `${nameOf(shard)} in ${folder.path}`;
}
