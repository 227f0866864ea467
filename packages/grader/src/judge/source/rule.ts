import type * as z from "zod";
import type { Program } from "./java/program.ts";
import type { JavaFile, JavaNode } from "./java/tree.ts";

export interface Rule<Id extends string = string, Options extends z.ZodObject = z.ZodObject> {
  id: Id;
  /** What a passing program does, as the student reads it. */
  title: string;
  options: Options;
  /**
   * How much must have parsed for a finding to cost points: nothing, the line that it is on, the
   * method that it is in and the file's outline, or the whole program.
   */
  needs: "text" | "line" | "method" | "program";
  find(program: Program, options: z.output<Options>): Finding[] | Promise<Finding[]>;
}

export type Finding = Fault | Doubt;

/** Costs the check. */
export interface Fault {
  /** No later rule takes points for this node, or for anything inside it. */
  at: JavaNode | Line | undefined;
  /** What is wrong, as a sentence. */
  message: string;
  hint: string;
  /** The same for every student who made this mistake. */
  mistake: string;
  /** Other nodes that are wrong only because of this mistake. */
  explains?: JavaNode[];
  /** Names what was not found. Then `at` is only a place to point to, and is not blamed. */
  missing?: string;
}

/** Only warns. */
export interface Doubt {
  at: JavaNode | Line | undefined;
  doubt: string;
}

export interface Line {
  file: JavaFile;
  line: number;
}

export function defineRule<Id extends `source.${string}`, Options extends z.ZodObject>(
  rule: Rule<Id, Options>,
): Rule<Id, Options> {
  return rule;
}
