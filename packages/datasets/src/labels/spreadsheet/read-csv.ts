import { KieError, naming } from "@kie/document";
import { CsvError, parse } from "csv-parse/sync";
import { chardet } from "jschardet";
import { checkEncoding } from "../../files/check-encoding.ts";
import { decode, readBytes } from "../../files/parse-file.ts";
import { isHeader, noHeader, type Table, type TableKind, type TableRow, tableOf } from "./table.ts";

/** What Excel's "CSV UTF-8" and plain "CSV" are. A few names are too little text to tell other code pages by. */
const ENCODINGS = ["utf-8", "windows-1252"];
const DELIMITERS = [",", ";", "\t"];
/** Excel's way to state the delimiter. It is no row of the sheet. */
const SEP_LINE = /^"?sep=(.)"?[,;\t ]*(?:\r\n|\r|\n)/i;

/** The rows up to the first whose quotes don't pair up. */
function splitRows(text: string, delimiter: string): { rows: TableRow[]; broken?: string } {
  const rows: TableRow[] = [];
  const place = (): string => `row ${rows.length + 1}`;
  try {
    parse(text, {
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      trim: true,
      on_record(cells: string[]) {
        rows.push({ place: place(), cells });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return { rows, broken: place() };
  }
  // A quote that was left open takes in the rows up to the next quote, and the parser leaves it in the cell.
  const ranOn = (cell: string): boolean =>
    /^"[^"]*[\r\n]/.test(cell) && !text.includes(`"${cell.replaceAll('"', '""')}"`);
  return { rows, broken: rows.find(({ cells }) => cells.some(ranOn))?.place };
}

/**
 * Reads a CSV file whose header is the first row that has the column `key`, in any letter case, and another. The
 * delimiter is the one that gives the earliest such row.
 */
export async function readCsv(path: string, kind: TableKind): Promise<Table> {
  const bytes = await readBytes(path);
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length + 1 });
  const text = decode(bytes, encoding ?? undefined);
  const stated = SEP_LINE.exec(text);
  const readings = (stated ? [stated[1]] : DELIMITERS).map((delimiter) => {
    const split = splitRows(text.slice(stated?.[0].length), delimiter);
    return { ...split, delimiter, start: split.rows.findIndex((row) => isHeader(row, kind)) };
  });
  const [best] = readings.filter(({ start }) => start >= 0).sort((a, b) => a.start - b.start);
  if (!best) naming(path, () => checkEncoding(text));
  const { broken } = best ?? readings[0];
  if (broken) {
    const message = `${path}, ${broken}: its quotes don't pair up. Put the whole cell in quotes, and double each quote within it.`;
    throw new KieError(`bad-${kind.holds}`, message);
  }
  if (!best) throw noHeader(path, kind, ", and separate the cells by commas, semicolons or tabs");
  const { header, rows } = tableOf(best.rows.slice(best.start));
  for (const { place, cells } of [header, ...rows]) naming(`${path}, ${place}`, () => checkEncoding(cells.join()));
  const accented = [header, ...rows].flatMap(({ cells }) => cells).find((cell) => /\P{ASCII}/u.test(cell));
  const message = `${path}: it is not UTF-8, so it is read as Windows-1252. If ${JSON.stringify(accented)} is misspelt, save it as "CSV UTF-8" or as ${kind.holds}.xlsx.`;
  const isGuess = accented && text !== decode(bytes);
  return { header, rows, delimiter: best.delimiter, warnings: isGuess ? [{ code: "guessed-encoding", message }] : [] };
}
