import type { Dataset, Example } from "@kie/datasets";
import { fold, type Group, type Schema } from "@kie/document";

/** The same entries, with each key spelt as in `known` if it differs only in case or accents. */
function respell<T>(entries: Record<string, T>, known: object = {}): Record<string, T> {
  const names = Object.keys(known);
  const spell = (name: string): string =>
    names.includes(name) ? name : (names.find((other) => fold(other) === fold(name)) ?? name);
  return Object.fromEntries(Object.entries(entries).map(([name, value]) => [spell(name), value]));
}

/** The model's entries first and as they are, then the dataset's new ones. */
const extend = <T>(own: Record<string, T> = {}, more: Record<string, T> = {}): Record<string, T> => ({
  ...own,
  ...respell(more, own),
  ...own,
});

/** A dataset under a trained model's schema, which gains the fields that it lacks. */
export function underSchema({ schema, train, test, ...rest }: Dataset, base: Schema): Dataset {
  const added = respell(schema.groups ?? {}, base.groups);
  const groups = Object.entries(extend(base.groups, added)).map(([name, group]): [string, Group] => [
    name,
    { ...group, fields: extend(group.fields, added[name]?.fields) },
  ]);
  return {
    ...rest,
    schema: {
      ...schema,
      ...base,
      fields: extend(base.fields, schema.fields),
      ...(groups.length > 0 && { groups: Object.fromEntries(groups) }),
    },
    train: train.map((example) => respellExample(example, base)),
    test: test.map((example) => respellExample(example, base)),
  };
}

export function respellExample(example: Example, base: Schema): Example {
  const groups = Object.entries(respell(example.groups ?? {}, base.groups)).map(([name, records]) => [
    name,
    records.map((record) => respell(record, base.groups?.[name]?.fields)),
  ]);
  return { ...example, fields: respell(example.fields, base.fields), groups: Object.fromEntries(groups) };
}
