import { KieError, naming, type Schema } from "@kie/document";
import { type Labels, labelOf } from "./dataset.ts";
import type { LabelRow } from "./label-row.ts";
import { speltAs } from "./spelt-as.ts";
import { splitMember } from "./split-member.ts";

/**
 * Turns a spreadsheet with a row for each record into a row for each document. A column like `items.amount` is a group's
 * if a schema has that group or some file has several rows, and else a plain field with a dot in its name.
 *
 * @param rows With the real names of their files
 */
export function joinRecordRows(path: string, rows: readonly LabelRow[], schemas: readonly Schema[]): LabelRow[] {
  const known = schemas.flatMap(({ groups = {} }) => Object.keys(groups));
  const repeats = new Set(rows.map(({ file }) => file)).size < rows.length;
  const memberOf = (column: string): [string, string] | undefined => {
    const [written, member = ""] = splitMember(column) ?? [];
    if (!written || schemas.some(({ fields }) => Object.hasOwn(fields, column))) return undefined;
    const group = speltAs(written, known);
    return repeats || known.includes(group) ? [group, member] : undefined;
  };
  if (!rows.some(({ fields }) => Object.keys(fields).some(memberOf))) return [...rows];

  const documents = new Map<string, LabelRow>();
  for (const { place, file, fields } of rows) {
    const joined = documents.get(file) ?? { place, file, fields: {}, groups: {} };
    documents.set(file, joined);
    const records = new Map<string, Labels>();
    for (const [column, label] of Object.entries(fields)) {
      const [group, member = ""] = memberOf(column) ?? [];
      if (group) records.set(group, { ...records.get(group), [member]: label });
      else naming(`${path}, ${place}`, () => setOnce(joined, column, label));
    }
    for (const [group, record] of records) {
      if (!Object.hasOwn(joined.groups, group)) joined.groups = { ...joined.groups, [group]: [] };
      if (Object.values(record).some((label) => label !== null)) joined.groups[group].push(record);
    }
  }
  return [...documents.values()];
}

function setOnce(row: LabelRow, column: string, label: Labels[string]): void {
  const earlier = labelOf(row.fields, column);
  if (earlier !== undefined && earlier !== label) {
    const message = `column ${JSON.stringify(column)} has ${JSON.stringify(label)}, but an earlier row of this file has ${JSON.stringify(earlier)}. Make them the same or, if it belongs to each record, name the column like ${JSON.stringify(`items.${column}`)}.`;
    throw new KieError("bad-labels", message);
  }
  row.fields = { ...row.fields, [column]: label };
}
