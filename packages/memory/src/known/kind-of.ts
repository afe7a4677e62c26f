import type { Schema } from "@kie/document";

/** How many of these fields a schema has. */
const countShared = (names: string[], { fields }: Schema): number =>
  names.filter((name) => Object.hasOwn(fields, name)).length;

/**
 * Whether documents with these labels are of a schema's type: it has most of the labelled fields, or all its required
 * ones are labelled.
 */
export function isOfType(names: string[], schema: Schema): boolean {
  const required = Object.keys(schema.fields).filter((name) => schema.fields[name].required);
  const hasRequired = required.length > 0 && required.every((name) => names.includes(name));
  return hasRequired || countShared(names, schema) >= names.length / 2;
}

/** The type that documents with these labels are of, if any. */
export function kindOf<Type extends { schema: Schema }>(names: string[], types: readonly Type[]): Type | undefined {
  return types
    .filter(({ schema }) => isOfType(names, schema))
    .sort((a, b) => countShared(names, b.schema) - countShared(names, a.schema))[0];
}
