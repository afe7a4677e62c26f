import type { Labels } from "@kie/datasets";
import { fold } from "@kie/document";
import { type Piece, piecesOf, plainText } from "../page/text.ts";
import type { Row } from "../page/typeset.ts";
import { receiptSchema } from "./schema.ts";
import type { Shop } from "./shop.ts";

const piecesIn = (rows: Row[]): Piece[] =>
  rows.flatMap((row) => ("cells" in row ? row.cells.flatMap(({ text }) => [...piecesOf(text), { text: " " }]) : []));

/** The items that the rows print. A member that comes again starts the next one. */
export function itemsOf(rows: Row[]): Labels[] {
  const members = Object.keys(receiptSchema.groups?.items.fields ?? {});
  const records: Labels[] = [];
  for (const { field, text } of piecesIn(rows)) {
    const member = field?.match(/^items\.(.+)/)?.[1];
    if (!member) continue;
    if (records.at(-1)?.[member] !== null) records.push(Object.fromEntries(members.map((name) => [name, null])));
    records[records.length - 1][member] = text;
  }
  return records;
}

/** The values that the rows print. Amounts come without a currency sign, even one that is glued to them. */
export function labelsOf(rows: Row[], shop: Shop): Labels {
  const pieces = piecesIn(rows);
  const stating = (field: string): Piece[] => pieces.filter((piece) => piece.field === field);
  const labels: Labels = Object.fromEntries(
    Object.keys(receiptSchema.fields).map((field) => [field, stating(field)[0]?.text ?? null]),
  );
  labels.address &&= plainText(stating("address").flatMap((piece) => [piece, " "]))
    .replace(/ +/g, " ")
    .trim();
  // The page speaks of these without stating them, so they must not be learnt as absent.
  for (const { hints } of pieces) if (hints && labels[hints] === null) delete labels[hints];
  if (labels.company === null && fold(plainText(pieces)).includes(fold(shop.name))) delete labels.company;
  return labels;
}
