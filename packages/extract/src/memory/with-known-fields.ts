import type { Schema } from "@kie/document";
import type { Memory } from "@kie/memory";

/** The models' schemas, each with the further single fields that known documents may add to a result. */
export function withKnownFields(schemas: Schema[], memory?: Memory): Schema[] {
  const isTaken = (name: string) => schemas.some(({ fields, groups }) => Object.hasOwn({ ...fields, ...groups }, name));
  const further = (memory?.schemas ?? [])
    .flatMap(({ fields }) => Object.entries(fields))
    .filter(([name]) => !isTaken(name));
  return schemas.map((schema) => ({ ...schema, fields: { ...schema.fields, ...Object.fromEntries(further) } }));
}
