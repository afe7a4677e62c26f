import { convertBinary } from "@borgar/xlsx-convert";
import { KieError } from "@kie/document";
import { format, getFormatInfo } from "numfmt";
import { readBytes } from "../../files/parse-file.ts";
import { isHeader, noHeader, type Table, type TableKind, tableOf } from "./table.ts";

/** Between the first days of Excel's two calendars. */
const DAYS_TO_1904 = 1462;
/** Excel keeps 15 digits. */
const DIGITS = 15;

/** A number as a label: typed, with every decimal that it holds, and with the zeros that its format shows. */
function numberText(value: number, pattern: string, epoch?: number): string {
  const { type, isPercent, minDecimals } = getFormatInfo(pattern);
  if (type.startsWith("date")) return format("yyyy-mm-dd", value + (epoch === 1904 ? DAYS_TO_1904 : 0));
  // Its last digits are lost, and `parseCell` refuses this spelling.
  if (Math.abs(value) >= 10 ** DIGITS) return value.toExponential();
  const isCode = type === "number" && Number.isInteger(value) && value >= 0 && /^[^.#]*00[^.#]*$/.test(pattern);
  if (isCode || type === "time") return format(pattern, value);
  const own = Number((isPercent ? value * 100 : value).toPrecision(DIGITS));
  return own.toLocaleString("en", {
    useGrouping: false,
    minimumFractionDigits: minDecimals,
    maximumFractionDigits: 20,
  });
}

/** Reads the one sheet of an `.xlsx` file that has a header with the column `key`. Hidden sheets are passed over. */
export async function readWorkbook(path: string, kind: TableKind): Promise<Table> {
  const book = await convertBinary(await readBytes(path), path, { cellFormulas: true }).catch((cause: Error) => {
    const message = `${path}: it can't be read as a workbook (${cause.message}). Save it again as .xlsx, with no password.`;
    throw new KieError(`bad-${kind.holds}`, message, { cause });
  });
  const sheets = book.sheets.flatMap(({ name, cells, hidden }) => {
    const grid: string[][] = [];
    for (const [address, { v, s }] of Object.entries(cells ?? {})) {
      if (v === undefined || v === null) continue;
      const [, letters, row] = /^([A-Z]+)(\d+)$/.exec(address) as string[];
      const column = [...letters].reduce((count, letter) => 26 * count + Number.parseInt(letter, 36) - 9, 0);
      const pattern = book.styles?.[s ?? 0]?.numberFormat ?? "General";
      grid[+row] ??= [];
      grid[+row][column - 1] =
        typeof v === "number" ? numberText(v, pattern, book.calculationProperties?.epoch) : `${v}`;
    }
    const rows = grid.flatMap((row, number) => ({
      place: `row ${number}`,
      cells: Array.from(row, (cell = "") => cell),
    }));
    const start = rows.findIndex((row) => isHeader(row, kind));
    return hidden || start < 0 ? [] : [{ name, rows: rows.slice(start) }];
  });
  if (sheets.length === 0) throw noHeader(path, kind);
  if (sheets.length > 1) {
    const names = sheets.map(({ name }) => JSON.stringify(name)).join(" and ");
    throw new KieError(
      `bad-${kind.holds}`,
      `${path}: the sheets ${names} each hold ${kind.holds}. Join them, or hide all but one.`,
    );
  }
  return tableOf(sheets[0].rows);
}
