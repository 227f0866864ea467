import { expect, test } from "vitest";
import { assignmentJsonSchema } from "../../src/authoring/json-schema.ts";
import { assetPath } from "../../src/paths.ts";

test('the published JSON Schema is not stale (else run "pnpm schema")', async () => {
  const text = `${JSON.stringify(await assignmentJsonSchema(), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot(assetPath("assignment.schema.json"));
});
