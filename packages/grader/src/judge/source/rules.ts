import type * as z from "zod";
import type { CheckSpec } from "../../engine/assignment.ts";
import type { Rule } from "./rule.ts";
import { lineLength } from "./rules/line-length.ts";
import { naming } from "./rules/naming.ts";

const TABLE = [lineLength, naming] as const;

/** A mistake that several rules would find costs the first of them, so the specific come first. */
export const SOURCE_RULES: readonly Rule[] = TABLE;

export type SourceRuleId = (typeof TABLE)[number]["id"];

export type SourceRuleOptions<Id extends SourceRuleId> = z.input<
  Extract<(typeof TABLE)[number], { id: Id }>["options"]
>;

export function findSourceRule(id: string): Rule | undefined {
  return SOURCE_RULES.find((rule) => rule.id === id);
}

/** An assignment's check for one rule. Options that are left out take their defaults. */
export function sourceCheck<Id extends SourceRuleId>(
  id: Id,
  points: number,
  options?: SourceRuleOptions<Id>,
): CheckSpec {
  const rule = findSourceRule(id);
  if (!rule) throw new TypeError(`There is no source rule ${id}.`);
  return { id, title: rule.title, group: "source", points, ...(options && { options }) };
}
