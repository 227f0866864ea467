import * as z from "zod";
import { wrap } from "../../report/text/style.ts";

type JsonSchema = z.core.JSONSchema._JSONSchema;

export function comment(text: string, indent = ""): string[] {
  return wrap(text, 96 - indent.length).map((line) => `${indent}# ${line}`.trimEnd());
}

/** JSON is YAML, and its quotes keep the spaces in a wording. */
export function inline(value: unknown): string {
  if (!Array.isArray(value)) return JSON.stringify(value);
  return `[${value.map(inline).join(", ")}]`;
}

/** Every setting with its default, under its description. */
export function settingLines(schema: z.ZodType, indent: string): string[] {
  const described = z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
  return linesOf(schema.parse({}), described, indent);
}

function linesOf(values: unknown, schema: JsonSchema | undefined, indent: string): string[] {
  return Object.entries(values ?? {}).flatMap(([key, value]) => {
    const inner = typeof schema === "object" ? schema.properties?.[key] : undefined;
    const description = typeof inner === "object" ? inner.description : undefined;
    const isSection = value?.constructor === Object && Object.keys(value).length > 0;
    return [
      ...(description ? comment(description, indent) : []),
      ...(isSection
        ? [`${indent}${key}:`, ...linesOf(value, inner, `${indent}  `)]
        : [`${indent}${key}: ${inline(value)}`]),
    ];
  });
}
