import { type Field, type Group, KieError, type Schema } from "@kie/document";
import { type FieldResult, type Fields, recordsOf, valuesOf } from "@kie/extract";
import { type Exported, fieldsOf } from "../exported.ts";

export type Cell = string | number | null | undefined;

/** What a row is made from: a document, or one of its records. */
export interface Subject {
  result: Exported;
  record?: Fields;
  /** The record's, from 1. */
  number?: number;
}

export interface Column {
  name: string;
  cell(subject: Subject): Cell;
  /** If the column holds a field's value. */
  field?: Field;
  value?(subject: Subject): FieldResult | null | undefined;
  /** If it holds a value or a group. */
  needsReview?(subject: Subject): boolean;
}

const column = (name: string, cell: Column["cell"]): Column => ({ name, cell });

export const FIRST = [
  column("file", ({ result }) => result.file),
  column("status", ({ result }) => ("error" in result ? "error" : result.status)),
];
export const LAST = [
  column("warnings", ({ result }) =>
    "error" in result ? "" : [...new Set(result.warnings.map(({ code }) => code))].join(" "),
  ),
  column("error", ({ result }) => ("error" in result ? result.error.message : "")),
];
export const MODEL = column("model", ({ result }) => ("error" in result ? "" : result.model));
/** Tell apart the documents of a file that was split. */
export const PAGES = ["firstPage", "lastPage"].map((name, end) =>
  column(name, ({ result }) => ("error" in result ? "" : result.pages?.[end])),
);
/** The supplier's `id` in the list of parties. */
export const PARTY = column("party.id", ({ result }) => ("error" in result ? "" : result.party?.id));
export const RECORD = column("record", ({ number }) => number);

/** Of columns with one name, the last stands in the place of the first. */
export const distinct = (columns: Column[]): Column[] => [...new Map(columns.map((one) => [one.name, one])).values()];

const valueName = (name: string, taken: Column[]): string =>
  taken.some((one) => one.name === name) ? `${name}.value` : name;

function fieldColumns(declared: Record<string, Field>, taken: Column[], from: (subject: Subject) => Fields): Column[] {
  return Object.entries(declared)
    .filter(([, { hidden }]) => !hidden)
    .flatMap(([name, field]) => {
      const value = (subject: Subject) => from(subject)[name];
      const needsReview = (subject: Subject) =>
        value(subject) === null ? field.required === true : value(subject)?.status === "review";
      return [
        { ...column(valueName(name, taken), (subject) => value(subject)?.value), field, value, needsReview },
        ...(["text", "confidence", "status"] as const).map((part) =>
          column(`${name}.${part}`, (subject) => value(subject)?.[part]),
        ),
      ];
    });
}

/** A group stays in its file's row, so that a column of totals can still be summed. */
function groupColumns(name: string, taken: Column[]): Column[] {
  const records = ({ result }: Subject) => recordsOf(fieldsOf(result), name);
  const cells = (subject: Subject) => records(subject).flatMap(valuesOf);
  const values = (record: Fields) =>
    Object.fromEntries(Object.entries(record).map(([member, field]) => [member, field?.value ?? null]));
  const needsReview = (subject: Subject) => cells(subject).some(({ value }) => value.status !== "accepted");
  const json = (subject: Subject) => fieldsOf(subject.result)[name] && JSON.stringify(records(subject).map(values));
  return [
    { ...column(valueName(name, taken), json), needsReview },
    column(`${name}.status`, (subject) =>
      cells(subject).length === 0 ? "" : needsReview(subject) ? "review" : "accepted",
    ),
  ];
}

/** All the columns of a schema's fields and groups. A value whose name is `taken` goes by `NAME.value`. */
export function documentColumns({ fields, groups = {} }: Schema, taken: Column[]): Column[] {
  return [
    ...fieldColumns(fields, taken, ({ result }) => fieldsOf(result)),
    ...Object.keys(groups).flatMap((name) => groupColumns(name, taken)),
  ];
}

export const recordColumns = ({ fields }: Group, taken: Column[]): Column[] =>
  fieldColumns(fields, taken, ({ record = {} }) => record);

export const groupsOf = (schemas: Schema[]): Map<string, Group> =>
  new Map(schemas.flatMap(({ groups = {} }) => Object.entries(groups)));

export function findGroup(schemas: Schema[], name: string): Group {
  const groups = groupsOf(schemas);
  const group = groups.get(name);
  if (group) return group;
  const known = groups.size > 0 ? `Name one of ${[...groups.keys()].join(", ")}` : "It has none, so leave out --group";
  throw new KieError("bad-arguments", `the model has no group "${name}". ${known}.`);
}

/** A row's subject for each of a group's records. */
export const recordSubjects = (result: Exported, group: string): Subject[] =>
  recordsOf(fieldsOf(result), group).map((record, index) => ({ result, record, number: index + 1 }));

/** Names the values that are for review, since an accepted document may have some, and a bare value looks sure. */
export const reviewColumn = (shown: Column[]): Column =>
  column("review", (subject) =>
    shown
      .filter(({ needsReview }) => needsReview?.(subject))
      .map(({ name }) => name)
      .join(" "),
  );

/** The names that the columns of picked fields must leave free. */
export const RESERVED = [...FIRST, RECORD, MODEL, reviewColumn([]), ...LAST];

/** Puts columns between those that every table has. One of those that is among them keeps its place there. */
export function framed(shown: Column[], first = FIRST): Column[] {
  const unshown = (columns: Column[]) => columns.filter(({ name }) => !shown.some((one) => one.name === name));
  return [...unshown(first), ...shown, reviewColumn(shown), ...unshown(LAST)];
}

/** The columns of these names, in their order. A field whose own name is reserved is found by it all the same. */
export function pickColumns(all: Column[], names: string[]): Column[] {
  const byName = new Map(all.map((one) => [one.name, one]));
  return distinct(names.flatMap((name) => byName.get(`${name}.value`) ?? byName.get(name) ?? []));
}
