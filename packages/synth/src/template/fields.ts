import type { Genre } from "./template.ts";

type FieldKind = "amount" | "date" | "identifier" | "text";

const kinds = (lists: Record<FieldKind, string>): Map<string, FieldKind> =>
  new Map(Object.entries(lists).flatMap(([kind, names]) => names.split(" ").map((name) => [name, kind as FieldKind])));

const ITEMS =
  "items.position items.quantity items.unitPrice items.amount items.taxRate taxes.rate taxes.base taxes.amount";

/** What a template may label. */
export const FIELDS: Record<Genre, Map<string, FieldKind>> = {
  invoices: kinds({
    amount: `totAmt netAmt taxAmt dueAmt paidAmt withheldAmt ${ITEMS}`,
    date: "docDate dueDate",
    identifier: "docNbr orderNbr customerNbr paymentRef supplierVatId buyerVatId iban bankAccount",
    text: "docType currency supplierName supplierAddress buyerName paymentDays items.description",
  }),
  receipts: kinds({
    amount: `subtotal discount surcharge tax total tip paid change ${ITEMS}`,
    date: "date",
    identifier: "time",
    text: "company address currency items.description",
  }),
};
