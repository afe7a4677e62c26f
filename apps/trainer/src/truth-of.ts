import { type Example, type Groups, type Labels, recordSpans, tagDocument } from "@kie/datasets";
import { type Document, memberName, pageText, type Schema, type Span } from "@kie/document";
import { comparedText, type Judge } from "./comparisons.ts";

/** A document's labels, and the keys of those whose values stand in its words. */
export interface Truth {
  labels: Labels;
  groups: Groups;
  findable: Set<string>;
}

/** Names one value of a document: a field's, or that of a group's field in one record. */
export const valueId = (field: string, record?: number): string =>
  record === undefined ? field : `${field}[${record}]`;

type Labelled = Pick<Example, "fields" | "groups" | "exact" | "fromSpreadsheet">;

/** Where the aligner finds each value, by its `valueId`. */
export function truePlaces(
  { fields, groups = {}, ...options }: Labelled,
  document: Document,
  schema: Schema,
): Map<string, Span[]> {
  const places = new Map<string, Span[]>();
  const add = (id: string, span: Span): unknown => places.set(id, [...(places.get(id) ?? []), span]);
  for (const span of tagDocument(document, fields, { fields: schema.fields }, {}, options).spans) add(span.field, span);
  for (const [name, group] of Object.entries(schema.groups ?? {})) {
    if (!Object.hasOwn(groups, name)) continue;
    for (const [record, spans] of recordSpans(document, groups[name], group).entries()) {
      for (const span of spans) add(valueId(memberName(name, span.field), record), span);
    }
  }
  return places;
}

/** A text is findable if it stands in the words as it is compared, and a typed value if the aligner finds it. */
export function truthOf(example: Labelled, document: Document, { schema, comparisons }: Judge): Truth {
  const scored = (labels: Labels, nameOf = (name: string) => name): Labels =>
    Object.fromEntries(Object.entries(labels).filter(([name]) => Object.hasOwn(comparisons, nameOf(name))));
  const labels = scored(example.fields);
  const groups = Object.entries(example.groups ?? {}).map(
    ([group, records]) => [group, records.map((record) => scored(record, (name) => memberName(group, name)))] as const,
  );
  const values = [
    ...Object.entries(labels).map(([field, label]) => ({ field, label, id: field })),
    ...groups.flatMap(([group, records]) =>
      records.flatMap((record, index) =>
        Object.entries(record).map(([name, label]) => {
          const field = memberName(group, name);
          return { field, label, id: valueId(field, index) };
        }),
      ),
    ),
  ];
  const text = document.pages.map(pageText).join(" ");
  const texts = { exact: comparedText("exact", text), loose: comparedText("loose", text) };
  const places = values.some(({ field }) => comparisons[field] === "value")
    ? truePlaces(example, document, schema)
    : undefined;
  const findable = values.filter(({ field, label, id }) => {
    if (label === null) return false;
    const comparison = comparisons[field];
    return comparison === "value"
      ? places?.has(id)
      : texts[comparison].includes(comparedText(comparison, String(label)));
  });
  return { labels, groups: Object.fromEntries(groups), findable: new Set(findable.map(({ id }) => id)) };
}
