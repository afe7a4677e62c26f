import type { Label } from "@kie/datasets";
import { type Document, type Field, type Schema, typeOf } from "@kie/document";
import { affixesOf, isOfType, type Known, type Match, type Memory, type Roles, rolesOf } from "@kie/memory";
import type { Case } from "../decoding/decoded.ts";

/** What the known documents have to say about a new one. */
export interface Recollection {
  document: Document;
  /** The model's, with the further fields that the matches have. */
  schema: Schema;
  roles: Roles;
  /** The one or two that it is most like. */
  matches: Match[];
  /** All of their issuer's, of this type. */
  history: readonly Known[];
  /** They are surely its issuer's. */
  isSure: boolean;
}

const USED = 2;

export const isOfSchema = (schema: Schema) => (known: Known) =>
  known.type === undefined || isOfType(Object.keys(known.labels), schema);

/** The values that these documents were confirmed with. `null` is known to be absent. */
export const labelsIn = (known: readonly Known[], name: string): Label[] =>
  known.flatMap(({ labels }) => (Object.hasOwn(labels, name) ? [labels[name]] : []));

/** Whether it is a kind of document that its issuer is not known for, and is refused: on an order, the issuer is the buyer. */
export function isOtherKind({ fields }: Case, { schema, history }: Recollection): boolean {
  const kind = schema.payment?.kind ?? "";
  const value = fields.get(kind)?.mention.value ?? "";
  const { refuse = [], choices = {} } = schema.fields[kind] ?? {};
  return refuse.includes(value) && choices[value].length > 0 && !labelsIn(history, kind).includes(value);
}

function withMatchedFields(schema: Schema, matches: Match[]): Schema {
  const fields: Record<string, Field> = { ...schema.fields };
  for (const { labels, lesson, schema: own } of matches) {
    for (const [name, label] of Object.entries(labels)) {
      const isNew = !Object.hasOwn(fields, name);
      if (isNew && (!Object.hasOwn(own.fields, name) || Object.hasOwn(schema.groups ?? {}, name))) continue;
      const field = isNew ? { wraps: typeOf(own.fields[name]).isProse, ...own.fields[name] } : fields[name];
      const affixes = affixesOf(lesson, name, field, label);
      fields[name] = affixes.length > 0 ? { ...field, remove: [...affixes, ...(field.remove ?? [])] } : field;
    }
  }
  return { ...schema, fields };
}

export function recollect(memory: Memory, document: Document, schema: Schema): Recollection {
  const all = memory.match(document).filter(isOfSchema(schema));
  const matches = all.filter(({ issuer }) => issuer === all[0].issuer).slice(0, USED);
  const roles = rolesOf(schema);
  const [name] = roles.name.flatMap((field) => labelsIn(matches, field));
  const named = name ? memory.known("name", String(name)).filter(isOfSchema(schema)) : [];
  return {
    document,
    schema: withMatchedFields(schema, matches),
    roles,
    matches,
    history: named.length > 0 ? named : matches,
    isSure: matches[0]?.issuer === "sure",
  };
}
