import type { Field, Rule, Schema } from "@kie/document";
import { renameKey } from "../form/carry-values.ts";
import { fieldName, fieldOf, fieldsOf, type Slot } from "../form/slots.ts";
import type { FieldChange } from "../views.ts";

function withFields(schema: Schema, group: string | undefined, edit: (fields: Schema["fields"]) => Schema["fields"]) {
  if (group === undefined) return { ...schema, fields: edit(schema.fields) };
  const old = schema.groups?.[group];
  return { ...schema, groups: { ...schema.groups, [group]: { ...old, fields: edit(old?.fields ?? {}) } } };
}

export const withField = (schema: Schema, { name, group }: Slot, field: Field): Schema =>
  withFields(schema, group, (fields) => ({ ...fields, [name]: field }));

/** The fields that a change is about, each with its slot afterwards, unless it is removed. */
export function movesOf(schema: Schema, { name, group, to }: FieldChange): [from: Slot, to?: Slot][] {
  if (fieldOf(schema, { name, group })) return [[{ name, group }, to && { name: to.name, group }]];
  const members = fieldsOf(schema).filter((slot) => slot.group === name);
  return members.map((slot) => [slot, to && { ...slot, group: to.name }]);
}

/** Whatever names fields follows them. What names one that is gone, or has another type now, goes too. */
function withReferences(schema: Schema, next: (name: string) => string | undefined): Schema {
  function follow<T extends object>(holder: T, keys: (keyof T)[]): T | undefined {
    const named = keys.filter((key) => typeof holder[key] === "string" || Array.isArray(holder[key]));
    const entries = named.map((key) => {
      const names = holder[key] as string | string[];
      return [key, Array.isArray(names) ? names.map(next) : next(names)];
    });
    return entries.flat(2).includes(undefined) ? undefined : { ...holder, ...Object.fromEntries(entries) };
  }
  const { arithmetic, document, payment } = schema;
  const fields = Object.entries(schema.fields).map(([name, field]) => {
    const followed = follow(field, ["replaces"]) ?? { ...field, replaces: undefined, cue: undefined };
    const differsFrom = field.differsFrom && next(field.differsFrom);
    return [name, { ...followed, differsFrom, derive: field.derive && follow(field.derive, ["date", "days"]) }];
  });
  const terms: (keyof Rule)[] = ["equals", "add", "subtract", "multiply", "optional", "derive"];
  const identifiedBy = document?.identifiedBy.flatMap((name) => next(name) ?? []) ?? [];
  const roles = Object.fromEntries(Object.entries(payment ?? {}).map(([role, name]) => [role, name && next(name)]));
  return {
    ...schema,
    fields: Object.fromEntries(fields),
    arithmetic: arithmetic?.flatMap((rule) => follow(rule, terms) ?? []),
    document: document && identifiedBy.length > 0 ? { ...document, identifiedBy } : undefined,
    payment: roles.total ? { ...roles, total: roles.total } : undefined,
  };
}

/** The schema after a change. A field of another type keeps only `required`, since its other settings were for the old. */
export function changeSchema(schema: Schema, change: FieldChange): Schema {
  const { name, group, to } = change;
  const field = fieldOf(schema, change);
  const type = to?.type === field?.type ? undefined : to?.type;
  const typed = field && type ? withField(schema, change, { type, required: field.required }) : schema;
  const moved = field
    ? withFields(typed, group, (fields) => renameKey(fields, name, to?.name))
    : { ...schema, groups: renameKey(schema.groups ?? {}, name, to?.name) };
  const names = new Map(movesOf(schema, change).map(([from, to]) => [fieldName(from), to && fieldName(to)]));
  const next = (old: string) => (!names.has(old) ? old : type ? undefined : names.get(old));
  // Without the keys that are undefined, as it will be read again.
  return JSON.parse(JSON.stringify(withReferences(moved, next)));
}
