import { type DocType, type Field, LANGUAGES, phrasesOf, type Schema } from "@kie/document";

const titlesOf = (type: DocType): string[] => {
  const own = LANGUAGES.flatMap(({ titles, numberLabels }) => [titles?.[type], type === "invoice" && numberLabels]);
  return [...new Set(own.flatMap((phrases) => (phrases ? phrases.split("|") : [])))];
};

const ACTED_ON = ["invoice", "credit-note"] as const;
const REFUSED = ["proforma", "quote", "order", "delivery-note", "statement", "reminder"] as const;

/** With no phrases, `other` takes every title that is none of the rest. */
const DOC_TYPES = { ...Object.fromEntries([...ACTED_ON, ...REFUSED].map((type) => [type, titlesOf(type)])), other: [] };

/** Terms that don't count calendar days from the invoice's date. */
const OTHER_TERMS = `${phrasesOf("otherTerms")}|\\d ?(?:${phrasesOf("longPeriods")})\\b`;

/** The currency is a field of its own. A sign that is part of a longer one, as in `US$`, stays. */
const money = { type: "amount", money: true, confirm: true, remove: ["(?<![a-z])[$€£¥₹₺](?![a-z])"] } satisfies Field;
const rate = { type: "amount", percent: true, remove: ["^[^\\d(]*[(@:.a-z]", "[()]"] } satisfies Field;

const DEDUCTIONS = ["paidAmt", "withheldAmt"];

export const schema = {
  fields: {
    // Required, or a quote or a credit note whose title was missed would be paid.
    docType: {
      type: "choice",
      required: true,
      choices: DOC_TYPES,
      refuse: [...REFUSED, "other"],
      default: "invoice",
    },
    docNbr: { type: "identifier", required: true },
    docDate: { type: "date", required: true },
    dueDate: { type: "date", derive: { date: "docDate", days: "paymentDays", unless: OTHER_TERMS } },
    totAmt: { ...money, required: true },
    netAmt: money,
    taxAmt: money,
    // A minus or brackets only say that it is taken off.
    withheldAmt: { ...money, remove: [...money.remove, "(?<![.,])[-−–()]"] },
    dueAmt: { ...money, replaces: "totAmt" },
    currency: { type: "currency", required: true, local: true },
    supplierName: { type: "name", wraps: true, required: true, differsFrom: "buyerName" },
    supplierVatId: { type: "taxId", differsFrom: "buyerVatId" },
    supplierAddress: { type: "text", wraps: true },
    iban: { type: "iban" },
    bankAccount: { type: "identifier" },
    buyerName: { type: "name", wraps: true },
    customerNbr: { type: "identifier" },
    orderNbr: { type: "identifier" },
    paymentRef: { type: "identifier" },
    paymentStatus: { type: "choice", choices: { due: ["due"], paid: ["paid"], collected: ["collected"] } },
    // It teaches the model whose number is not the supplier's.
    buyerVatId: { type: "taxId", hidden: true },
    // Deposits, credits and other payments that stand between the total and the amount due.
    paidAmt: { type: "amount", hidden: true },
    // The days allowed for paying in full, with their unit: `30 days`.
    paymentDays: { type: "text", hidden: true },
  },
  groups: {
    items: {
      fields: {
        description: { type: "text" },
        quantity: { type: "amount", remove: ["^[x×](?= ?\\d)", "(?<=\\d) ?(?:[x×hmu]|kg|km|pc|st|ea|hr|m2|m²)\\.?$"] },
        unitPrice: { type: "amount", money: true },
        amount: { type: "amount", money: true },
        taxRate: rate,
      },
    },
    taxes: {
      fields: {
        rate,
        base: { type: "amount", money: true },
        amount: { type: "amount", money: true },
      },
      distinct: true,
    },
  },
  arithmetic: [
    { equals: "taxAmt", add: ["taxes.amount"], derive: true },
    { equals: "totAmt", add: ["netAmt", "taxAmt"], derive: "netAmt" },
    { equals: "dueAmt", add: ["totAmt"], subtract: DEDUCTIONS, optional: DEDUCTIONS, derive: true },
    { equals: "taxes.amount", multiply: ["taxes.base", "taxes.rate"], percent: true },
    // Exempt lines often have no tax row.
    { equals: "netAmt", add: ["taxes.base"], onMismatch: "ignore" },
    // An invoice is posted and paid by its totals and taxes, so a misread line doesn't hold it back.
    { equals: "items.amount", multiply: ["items.quantity", "items.unitPrice"], adjusted: true, onMismatch: "flag" },
    { equals: ["netAmt", "totAmt"], add: ["items.amount"], adjusted: true, onMismatch: "flag" },
  ],
  payment: {
    total: "totAmt",
    due: "dueAmt",
    status: "paymentStatus",
    kind: "docType",
    account: "iban",
    localAccount: "bankAccount",
    taxId: "supplierVatId",
    reference: "paymentRef",
    payee: "supplierName",
    payer: "buyerName",
  },
  document: { name: "invoice", identifiedBy: ["docNbr", "totAmt"], eInvoice: true },
} satisfies Schema;
