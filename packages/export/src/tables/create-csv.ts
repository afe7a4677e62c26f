import { printable, type Schema } from "@kie/document";
import { stringify } from "csv-stringify/sync";
import { checkNames } from "../check-names.ts";
import type { Exported } from "../exported.ts";
import {
  type Cell,
  type Column,
  distinct,
  documentColumns,
  FIRST,
  findGroup,
  framed,
  LAST,
  MODEL,
  PAGES,
  PARTY,
  pickColumns,
  RECORD,
  RESERVED,
  recordColumns,
  recordSubjects,
} from "./columns.ts";

/** A cell that a spreadsheet would run gets an apostrophe in front. A negative number is left to be one. */
function row(cells: Cell[]): string {
  return stringify([cells], {
    quoted_match: /;/,
    cast: { string: (cell) => ({ value: printable(cell), escape_formulas: !/^-\d+(\.\d+)?$/.test(cell) }) },
  });
}

/** Further models' columns come last, so that the first model's stand where they do when it is named. */
function allColumns(schemas: Schema[], group?: string): Column[] {
  if (group !== undefined) {
    return [...FIRST, RECORD, ...recordColumns(findGroup(schemas, group), [...FIRST, RECORD, ...LAST]), ...LAST];
  }
  const model = schemas.length > 1 ? [MODEL] : [];
  const [first, ...others] = schemas.map((schema) => documentColumns(schema, [...FIRST, ...LAST, ...model]));
  return distinct([...FIRST, ...first, ...LAST, ...model, ...others.flat()]);
}

/** A record's row may carry its document's fields too. */
function pickedColumns(schemas: Schema[], names: string[], group?: string): Column[] {
  const first = group === undefined ? FIRST : [...FIRST, RECORD];
  const members = group === undefined ? [] : recordColumns(findGroup(schemas, group), RESERVED);
  const own = schemas.flatMap((schema) => documentColumns(schema, RESERVED));
  const all = [...first, MODEL, ...LAST, ...own, ...members];
  const offered = all.filter(({ needsReview }) => needsReview).map(({ name }) => name);
  checkNames(names, (name) => pickColumns(all, [name]).length > 0, offered);
  return framed(pickColumns(all, names), first);
}

/**
 * A table with a row for each file or, given a group, for each of its records. A file with no records keeps one row.
 *
 * @param schemas of every model that may be picked
 * @param fields the columns to keep, such as `total` and `total.confidence`
 * @param split adds each document's pages
 * @param party adds its supplier's id
 */
export function createCsv(
  schemas: Schema[],
  group?: string,
  fields?: string[],
  split?: boolean,
  party?: boolean,
): { header: string; rows(result: Exported): string } {
  const columns = fields ? pickedColumns(schemas, fields, group) : allColumns(schemas, group);
  if (split) columns.push(...PAGES);
  if (party) columns.push(PARTY);
  return {
    header: row(columns.map(({ name }) => name)),
    rows(result) {
      const records = group === undefined ? [] : recordSubjects(result, group);
      const subjects = records.length > 0 ? records : [{ result }];
      return subjects.map((subject) => row(columns.map(({ cell }) => cell(subject)))).join("");
    },
  };
}
