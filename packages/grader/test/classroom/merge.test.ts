import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mergeShards } from "../../src/classroom/merge-shards.ts";
import { fixturePath, scratchFolder } from "../support/files.ts";
import { CANVAS_CLASS, grade, outputOf, wordAssignment, writeText, writeZip } from "./support.ts";

const FILES = { ...CANVAS_CLASS, "left_9_5_a.py": "trouble" };

async function shards(count: number, options = {}) {
  const outs: string[] = [];
  for (let index = 1; index <= count; index++) {
    outs.push((await grade(writeZip(FILES), { ...options, shard: { index, count } })).out);
  }
  return outs;
}

function contentsOf(folder: string) {
  const read = (path: string) =>
    (path === "run.json" ? JSON.parse : String)(readFileSync(join(folder, path), "utf8"));
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter(
    (path) => statSync(join(folder, path)).isFile() && path !== "adjustments.csv",
  );
  return Object.fromEntries(files.map((path) => [path, read(path)]));
}

test.each([1, 2, 7])("%i shards merge into the very files of one run", async (count) => {
  const options = {
    roster: fixturePath("class", "canvas-gradebook.csv"),
    adjustments: fixturePath("class", "adjustments.csv"),
  };
  const [parts, out] = [await shards(count, options), scratchFolder()];
  expect(parts.flatMap((part) => outputOf(part).rows)).toHaveLength(5);
  expect(parts.some((part) => existsSync(join(part, "gradebook.csv")))).toBe(count === 1);
  mergeShards(parts.toReversed(), { out });
  expect(contentsOf(out)).toEqual(contentsOf((await grade(writeZip(FILES), options)).out));
});

test("merge's own adjustments replace a shard's for that student", async () => {
  const parts = await shards(2, { adjustments: writeText("student,add\n3143,1\n3144,1\n") });
  const out = scratchFolder({ "adjustments.csv": "student,add\n3144,2\n" });
  mergeShards(parts, { out });
  expect(outputOf(out).scores).toMatchObject({
    lovelaceada: "passed 101/100",
    núñezjosé: "failed 72/100",
  });
});

function refusal(parts: string[]) {
  const out = join(scratchFolder(), "out");
  try {
    mergeShards(parts, { out });
  } catch (error) {
    expect(existsSync(out)).toBe(false);
    return (error as Error).message;
  }
}

test("names a shard that is missing, repeated, unfinished or incomplete", async () => {
  const [one = "", two = "", three = ""] = await shards(3);
  expect(refusal([one, three])).toBe("Shard 2/3 is missing.");
  expect(refusal([two])).toBe("Shards 1/3; 3/3 are missing.");
  expect(refusal([one, two, two])).toContain(`Shard 2/3 in ${two} is given again`);
  expect(refusal([one, scratchFolder()])).toContain('is not the output of "grader grade"');
  rmSync(join(two, "results/lovelaceada_3143.json"));
  expect(refusal([one, two, three])).toContain(
    `Shard 2/3 in ${two} lacks the result of lovelaceada (3143)`,
  );
  const shard = { index: 3, count: 3 };
  writeFileSync(
    join(three, "run.json"),
    JSON.stringify({ formatVersion: 1, finished: false, shard }),
  );
  expect(refusal([one, two, three])).toContain(`Shard 3/3 in ${three} did not finish`);
  writeFileSync(
    join(three, "run.json"),
    JSON.stringify({ formatVersion: 2, finished: true, shard }),
  );
  expect(refusal([one, two, three])).toContain("has format version 2");
});

test.each([
  ["another number of shards", {}, { shard: { index: 1, count: 2 } }],
  ["another assignment", {}, { assignment: wordAssignment({ whitespace: "loose" }).assignment }],
  ["other options", {}, { check: { seed: 1 } }],
  ["another roster", {}, { roster: fixturePath("class", "canvas-gradebook.csv") }],
  ["other submissions", { "lovelaceada_3143_207797_Guess.java": "mine" }, {}],
])("names the shard that was run with %s", async (difference, files, options) => {
  const odd = await grade(writeZip({ ...FILES, ...files }), {
    shard: { index: 1, count: 3 },
    ...options,
  });
  const message = refusal([odd.out, ...(await shards(3)).slice(1)]);
  expect(message).toContain(`in ${odd.out} does not match shard 2/3`);
  expect(message).toContain(difference);
});
