import type { Labels } from "@kie/datasets";
import { fold, type Schema } from "@kie/document";
import { type Piece, piecesOf, plainText } from "../page/text.ts";
import type { Row } from "../page/typeset.ts";
import type { Shop } from "./shop.ts";

/** A doubtful one is left out, or it would complete a sum by chance. */
const HIDDEN = { type: "amount", hidden: true, floor: 0.6 } as const;

/** The hidden fields are the amounts that stand around a total, so that a model learns what it is not. */
export const receiptSchema: Schema = {
  fields: {
    company: { type: "text" },
    date: { type: "date", required: true },
    address: { type: "text" },
    total: { type: "amount", required: true },
    tax: { type: "amount" },
    currency: { type: "currency" },
    subtotal: HIDDEN,
    discount: HIDDEN,
    surcharge: HIDDEN,
    tip: HIDDEN,
    paid: HIDDEN,
    change: HIDDEN,
  },
  // Vouchers break this, so it only speaks for a total and never against it.
  arithmetic: [
    { equals: "total", add: ["paid"], subtract: ["change", "tip"], optional: ["change", "tip"], onMismatch: "ignore" },
  ],
};

/** The values that the rows print. Amounts come without a currency sign, even one that is glued to them. */
export function labelsOf(rows: Row[], shop: Shop): Labels {
  const pieces = rows.flatMap((row) =>
    "cells" in row ? row.cells.flatMap(({ text }) => [...piecesOf(text), { text: " " }]) : [],
  );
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
