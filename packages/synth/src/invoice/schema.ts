import type { Schema } from "@kie/document";
import { DOC_TYPES } from "./doc-types.ts";

export const invoiceSchema: Schema = {
  fields: {
    docType: { type: "choice", choices: DOC_TYPES },
    docNbr: { type: "identifier", required: true },
    docDate: { type: "date", required: true },
    dueDate: { type: "date" },
    totAmt: { type: "amount", required: true },
    netAmt: { type: "amount" },
    taxAmt: { type: "amount" },
    dueAmt: { type: "amount" },
    currency: { type: "currency", required: true },
    supplierName: { type: "text", required: true },
    supplierVatId: { type: "identifier" },
    iban: { type: "iban" },
    buyerName: { type: "text" },
    orderNbr: { type: "identifier" },
    paymentRef: { type: "identifier" },
    // Deposits, credits and other payments that stand between the total and the amount due.
    paidAmt: { type: "amount", hidden: true },
    // The days allowed for paying in full, with their unit: `30 days`.
    paymentDays: { type: "text", hidden: true },
  },
  groups: {
    items: {
      fields: {
        description: { type: "text" },
        quantity: { type: "amount" },
        unitPrice: { type: "amount" },
        amount: { type: "amount" },
      },
    },
    taxes: { fields: { rate: { type: "amount" }, base: { type: "amount" }, amount: { type: "amount" } } },
  },
};
