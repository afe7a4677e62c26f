import { basename } from "node:path";
import { findFiles } from "./find-files.ts";
import type { Source } from "./source.ts";

/** The merchant, the day, month and year, the number of items, and the total in cents. */
const NAME = /([a-z]+)_(\d\d)(\d\d)(\d{4})_(?:\d\d_)?(\d+)(?:_B)?_blocks\.json$/;

/** softmatic/vision-data: German receipts with Textract's words, and their values in the files' names. */
export const softmatic: Source = async (folder, reader) =>
  (await findFiles(folder, NAME)).map((file) => {
    const [, issuer, day, month, year, cents] = NAME.exec(file) as string[];
    // The merchant is a key, and not the name as it is printed.
    const fields = { date: `${year}-${month}-${day}`, total: (Number(cents) / 100).toFixed(2), currency: "EUR" };
    return { id: basename(file), file, issuer, fields, load: () => reader.read(file) };
  });
