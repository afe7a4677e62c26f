import { memberName, type Schema, typeOf } from "@kie/document";
import type { FieldResult, Fields } from "@kie/extract";
import type { CellObject, Sheet } from "write-excel-file/node";
import { checkNames } from "../check-names.ts";
import { createNamer } from "../create-namer.ts";
import { type Exported, hasParty, isSplit } from "../exported.ts";
import { schemasOf } from "../schemas-of.ts";
import {
  type Column,
  distinct,
  documentColumns,
  FIRST,
  framed,
  groupsOf,
  LAST,
  MODEL,
  PAGES,
  PARTY,
  pickColumns,
  RECORD,
  RESERVED,
  recordColumns,
  recordSubjects,
  reviewColumn,
  type Subject,
} from "./columns.ts";
import { textCell, typedCell } from "./typed-cell.ts";

export interface Workbook {
  add(result: Exported): void;
  /** The `.xlsx` file of all that was added. */
  bytes(): Promise<Uint8Array>;
}

/** Below the header, as many as a sheet holds. */
const MAX_ROWS = 1_048_575;
/** In characters. */
const WIDTH = { least: 12, most: 50 };

/** A person reads this table, so it has the warnings' sentences in place of their codes. */
const WARNINGS: Column = {
  name: "warnings",
  cell: ({ result }) => ("error" in result ? "" : result.warnings.map(({ message }) => message).join(" ")),
};

const isValue = ({ field }: Column): boolean => field !== undefined;

/** Rival readings and boxes are most of a result, and a long run keeps every result until its end. */
function slim(fields: Fields): Fields {
  const kept = (found: FieldResult | Fields[] | null) =>
    Array.isArray(found) ? found.map(slim) : found && { ...found, candidates: [], box: undefined };
  return Object.fromEntries(Object.entries(fields).map(([name, found]) => [name, kept(found)])) as Fields;
}

/** The columns that tell whose a record is, and what its amounts are in: an invoice's number and currency. */
function keyColumns(schema: Schema): Column[] {
  const isKey = ({ name, field }: Column) =>
    field && (typeOf(field).isUnit || (typeOf(field).isSerial && schema.document?.identifiedBy.includes(name)));
  return documentColumns(schema, RESERVED).filter(isKey);
}

function sheetOf(sheet: string, columns: Column[], subjects: Subject[]): Sheet<Buffer> {
  const header = columns.map(({ name }): CellObject => ({ ...textCell(name), fontWeight: "bold" }));
  const data = [header, ...subjects.map((subject) => columns.map((column) => typedCell(column, subject)))];
  // A number that is wider than its column shows as ###, so there is room for separators and decimals.
  const widthOf = ({ value }: CellObject) => (value instanceof Date ? 0 : String(value ?? "").length * 1.2 + 4);
  const widths = columns.map((_, at) => data.reduce((most, row) => Math.max(most, widthOf(row[at])), WIDTH.least));
  return { sheet, data, stickyRowsCount: 1, columns: widths.map((width) => ({ width: Math.min(width, WIDTH.most) })) };
}

/**
 * An Excel workbook with a sheet of documents, and one for each group, such as the line items.
 *
 * @param schemas of every model that may be picked. Only those that some result is of get columns
 * @param fields the columns to keep, such as `total`, `total.confidence` and `items.amount`
 */
export function createWorkbook(schemas: Schema[], fields?: string[]): Workbook {
  const ownColumns = (of: Schema[]) => distinct(of.flatMap((schema) => documentColumns(schema, RESERVED)));
  const all = [...FIRST, MODEL, ...LAST, ...ownColumns(schemas)];
  const groups = new Map([...groupsOf(schemas)].map(([name, group]) => [name, recordColumns(group, RESERVED)]));
  const pickedOf = (group: string, names: string[]) => {
    const prefix = memberName(group, "");
    const members = names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
    return pickColumns(groups.get(group) ?? [], members);
  };
  if (fields) {
    const isKnown = (name: string) =>
      pickColumns(all, [name]).length > 0 || [...groups.keys()].some((group) => pickedOf(group, [name]).length > 0);
    const members = [...groups].flatMap(([group, own]) =>
      own.filter(isValue).map(({ name }) => memberName(group, name)),
    );
    checkNames(fields, isKnown, [...all.filter(isValue).map(({ name }) => name), ...members]);
  }
  const results: Exported[] = [];

  function tables(): [name: string, columns: Column[], subjects: Subject[]][] {
    const used = schemasOf(results, schemas);
    const singles = fields?.filter((name) => !groups.has(name));
    const shown = singles ? pickColumns(all, singles) : ownColumns(used).filter(isValue);
    const first = [...FIRST, ...(isSplit(results) ? PAGES : []), ...(hasParty(results) ? [PARTY] : [])];
    const documents = framed(shown, first).map((column) => (column.name === WARNINGS.name ? WARNINGS : column));
    const records = [...groupsOf(used).keys()].map((group): [string, Column[], Subject[]] => {
      const picked = pickedOf(group, fields ?? []);
      const keys = used.filter((schema) => schema.groups?.[group]).flatMap(keyColumns);
      const members = picked.length > 0 ? picked : (groups.get(group) ?? []).filter(isValue);
      const own = distinct([...keys, RECORD, ...members]);
      return [group, [...first, ...own, reviewColumn(own)], results.flatMap((result) => recordSubjects(result, group))];
    });
    return [["documents", documents, results.map((result) => ({ result }))], ...records];
  }

  return {
    add: (result) => void results.push("error" in result ? result : { ...result, fields: slim(result.fields) }),
    async bytes() {
      // Excel allows 31 characters in a sheet's name, and keeps "History" for itself.
      const nameOf = createNamer(26, ["history"]);
      const sheets = tables().flatMap(([name, columns, subjects]) =>
        Array.from({ length: Math.ceil(subjects.length / MAX_ROWS) || 1 }, (_, part) =>
          sheetOf(nameOf(name), columns, subjects.slice(part * MAX_ROWS, (part + 1) * MAX_ROWS)),
        ),
      );
      const { default: writeExcelFile } = await import("write-excel-file/node");
      return writeExcelFile(sheets).toBuffer();
    },
  };
}
