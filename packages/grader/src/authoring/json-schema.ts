import * as z from "zod";
import { BASES } from "./bases.ts";
import { extendingSchema, moduleSchema, recordedSchema } from "./schema.ts";

/** The JSON Schema of `assignment.yaml`, which is published as `assets/assignment.schema.json`. */
export async function assignmentJsonSchema(): Promise<z.core.JSONSchema.BaseSchema> {
  const extending = await Promise.all(
    Object.entries(BASES).map(async ([id, load]) => extendingSchema(id, (await load()).settings)),
  );
  const schema = z
    .union([recordedSchema, moduleSchema, ...extending])
    .meta({ title: "assignment.yaml" });
  return z.toJSONSchema(schema, { io: "input", target: "draft-7" });
}
