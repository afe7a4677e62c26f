import { type Schema, spanFields } from "@kie/document";

/** The fields of `schema` that `other` lacks. */
export function fieldsBeyond(schema: Schema, other: Schema): string[] {
  const known = spanFields(other);
  return Object.keys(spanFields(schema)).filter((name) => !Object.hasOwn(known, name));
}
