import { didYouMean } from "@autograder/cli/command-line/suggest";
import * as z from "zod";

export type KeyPath = readonly PropertyKey[];
type Issue = z.core.$ZodIssue;

const KINDS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list, such as [a, b]",
  object: 'a section of indented "key: value" lines',
  record: 'a section of indented "key: value" lines',
};

/** An error map that keeps the keys which an object does have, since an issue does not hold them. */
export const knownKeys: z.core.$ZodErrorMap = ({ code, inst }) =>
  code === "unrecognized_keys" && inst instanceof z.ZodObject
    ? Object.keys(inst.shape).join(", ")
    : undefined;

/** The issue to fix first, in words. A misspelt key goes first, as it also makes a key seem missing. */
export function explainIssue(
  issues: readonly Issue[],
  schema: z.ZodType,
  at: KeyPath,
): { path: KeyPath; problem: string } {
  const issue = (issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0]) as Issue;
  const path = [...at, ...issue.path];
  const name = path.filter((key) => typeof key === "string").join(".") || "the file";
  if (issue.code === "unrecognized_keys") {
    const [key = ""] = issue.keys;
    const home = sectionWith(key, z.toJSONSchema(schema, { io: "input", unrepresentable: "any" }));
    const known = issue.message ? `The keys here are: ${issue.message}.` : "It takes no keys.";
    const fix =
      (home === undefined ? "" : ` It belongs ${home ? `under ${home}` : "at the margin"}.`) ||
      didYouMean(key, issue.message.split(", "));
    const place = path.length > 0 ? ` in ${name}` : "";
    return { path: [...path, key], problem: `there is no key "${key}"${place}.${fix} ${known}` };
  }
  if (issue.code === "invalid_union") {
    const nearest = issue.errors.find((branch) => !branch.some(isOtherKind));
    if (nearest) return explainIssue(nearest, schema, path);
  }
  return { path, problem: `${name} ${complaint(issue)}` };
}

function isOtherKind({ code, path }: Issue): boolean {
  return path.length === 0 && (code === "invalid_type" || code === "invalid_value");
}

function complaint(issue: Issue): string {
  const { input } = issue;
  switch (issue.code) {
    case "invalid_type":
    case "invalid_value":
    case "invalid_union": {
      const issues = issue.code === "invalid_union" ? issue.errors.flat() : [issue];
      const values = issues.flatMap((each) => ("values" in each ? each.values.map(String) : []));
      const kinds = issues.flatMap((each) => ("expected" in each ? [each.expected] : []));
      const wanted = [...values, ...kinds.map((kind) => KINDS[kind] ?? kind)].join(" or ");
      if (input === undefined) return `is missing. Add it, as ${wanted}.`;
      if (input === null) return `has no value. Give it ${wanted}, or remove the line.`;
      const given = typeof input === "object" ? "" : `, not ${JSON.stringify(input)}`;
      if (values.includes(String(input))) return `must be ${wanted}, without quotes.`;
      const fix = kinds.includes("string") ? " Put it in quotes." : "";
      return `must be ${wanted}${given}.${fix || didYouMean(String(input), values)}`;
    }
    case "too_small":
      if (issue.origin === "string" || issue.origin === "array") return "must not be empty.";
      return `must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}, not ${input}.`;
    case "too_big":
      return `must be at most ${issue.maximum}${typeof input === "number" ? `, not ${input}` : " long"}.`;
    case "invalid_key":
      return `${issue.issues[0]?.message}.`;
    default:
      return `${issue.message}.`;
  }
}

/** The section that does have this key: a key is often only indented wrongly. */
function sectionWith(key: string, schema: z.core.JSONSchema._JSONSchema): string | undefined {
  const properties = Object.entries((typeof schema === "object" && schema.properties) || {});
  if (properties.some(([name]) => name === key)) return "";
  for (const [name, inner] of properties) {
    const below = sectionWith(key, inner);
    if (below !== undefined) return below ? `${name}.${below}` : name;
  }
  return undefined;
}
