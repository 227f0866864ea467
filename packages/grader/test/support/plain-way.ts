import { expect } from "vitest";
import type { CheckOptions, Grader, Report } from "../../src/index.ts";
import type { Fixture } from "./fixtures.ts";

/** These get a process for each case anyway. */
const UNHOSTED = /(\.c|\.sh|cpp-project)$/;

/**
 * Compares a host's verdicts with those of a process for each case: on the first case that fails,
 * or else on the fourth. GRADER_TEST_PLAIN=all takes every case, and minutes.
 */
export async function expectThePlainWayAgrees(
  grader: Grader,
  fixture: Fixture,
  path: string,
  options: CheckOptions,
  report: Report,
) {
  if (UNHOSTED.test(fixture.from)) return;
  const statusesIn = ({ checks }: Report) => checks.map(({ id, status }) => [id, status]);
  const statuses = async (more: CheckOptions) =>
    statusesIn(await grader.check(path, { ...options, ...more }));
  if (process.env.GRADER_TEST_PLAIN === "all") {
    expect(await statuses({ isolation: "process" })).toEqual(statusesIn(report));
    return;
  }
  const { cases } = report;
  const name = (cases.find(({ status }) => status === "failed") ?? cases[3] ?? cases[0])?.name;
  const [hosted, plain] = await Promise.all([
    statuses({ case: name }),
    statuses({ case: name, isolation: "process" }),
  ]);
  expect(plain).toEqual(hosted);
}
