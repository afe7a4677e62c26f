import { fc, test } from "@fast-check/vitest";
import {
  fold,
  isValidIban,
  LANGUAGES,
  parseAmount,
  parseChoice,
  parseDate,
  readingOrder,
  spanFields,
} from "@kie/document";
import { expect } from "vitest";
import { generateInvoice } from "./generate-invoice.ts";
import { fieldsOn } from "./labels.ts";
import { invoiceSchema } from "./schema.ts";

const DOC_TYPES = invoiceSchema.fields.docType.choices;

const invoices = Array.from({ length: 600 }, (_, index) => generateInvoice({ seed: 7, index, clean: true }));
const wordsOf = ({ document }) => document.pages.flatMap(({ words }) => words);
const stated = (invoice, name) => wordsOf(invoice).filter((word) => fieldsOn(word).includes(name));
const textOf = (invoice, name) =>
  stated(invoice, name)
    .map(({ text }) => text)
    .join(" ");
const bare = (text) => fold(text).replace(/[^\p{L}\d]/gu, "");
const cents = (value) => Math.round(Number(value) * 100);
const sum = (records, name) => records.reduce((total, record) => total + cents(record[name]), 0);
const each = (check) => {
  for (const [index, invoice] of invoices.entries()) check(invoice, `invoice ${index}`);
};

/** Each amount that a field's words print. Digits that a space parts are one amount. */
function amountsOf(invoice, name) {
  const words = stated(invoice, name);
  const text = words.map(({ text, box }, i) => {
    const last = words[i - 1]?.box;
    return (last && last[1] === box[1] && box[0] - last[2] < 10 ? "" : "\n") + text;
  });
  return text
    .join("")
    .split("\n")
    .filter(Boolean)
    .map((amount) => parseAmount(amount.match(/\d[\d.,'’]*\d|\d/)[0]).map(cents));
}

test("every labelled amount is its field's value", () => {
  each((invoice, which) => {
    for (const name of ["totAmt", "netAmt", "taxAmt", "dueAmt", "paidAmt", "withheldAmt"]) {
      for (const readings of amountsOf(invoice, name)) {
        expect(readings, `${name} of ${which}`).toContain(Math.abs(cents(invoice.fields[name])));
      }
    }
  });
});

test("each record's figures are labelled once, in order", () => {
  each((invoice, which) => {
    for (const name of [
      "items.amount",
      "items.unitPrice",
      "items.quantity",
      "items.taxRate",
      "taxes.amount",
      "taxes.rate",
    ]) {
      const [group, member] = name.split(".");
      const values = invoice.groups[group].map((record) => record[member]).filter((value) => value !== null);
      const printed = amountsOf(invoice, name);
      expect(printed, `${name} of ${which}`).toHaveLength(values.length);
      for (const [i, value] of values.entries())
        expect(printed[i], `${name} of ${which}`).toContain(Math.abs(cents(value)));
    }
    const descriptions = invoice.groups.items.map(({ description }) => description);
    expect(bare(textOf(invoice, "items.description")), which).toBe(bare(descriptions.join("")));
  });
});

test("names and identifiers stand in their labelled words", () => {
  each((invoice, which) => {
    for (const name of [
      "docNbr",
      "orderNbr",
      "paymentRef",
      "supplierVatId",
      "iban",
      "supplierName",
      "buyerName",
      "buyerVatId",
      "customerNbr",
      "bankAccount",
      "supplierAddress",
    ]) {
      const value = invoice.fields[name];
      if (value === null) expect(stated(invoice, name), `${name} of ${which}`).toEqual([]);
      else {
        const parts = value.split(" ").map((part) => bare(part.toUpperCase()));
        for (const part of parts)
          expect(bare(textOf(invoice, name).toUpperCase()), `${name} of ${which}`).toContain(part);
      }
    }
    if (invoice.fields.iban) expect(isValidIban(invoice.fields.iban), which).toBe(true);
  });
});

test("dates in figures read as their values, and nothing is due before it is issued", () => {
  each((invoice, which) => {
    for (const name of ["docDate", "dueDate"]) {
      const dates = textOf(invoice, name).match(/\d+[./-]\d+[./-]\d\d\d\d|\d{4}-\d\d-\d\d/g) ?? [];
      for (const date of dates) expect(parseDate(date), `${name} of ${which}`).toContain(invoice.fields[name]);
    }
    const { docDate, dueDate } = invoice.fields;
    if (docDate && dueDate) expect(dueDate >= docDate, which).toBe(true);
  });
});

test("the arithmetic holds", () => {
  each(({ fields, groups }, which) => {
    const { totAmt, netAmt, taxAmt } = fields;
    const rounding = cents(totAmt) - cents(netAmt) - cents(taxAmt ?? 0);
    if (totAmt && netAmt) expect(Math.abs(rounding), which).toBeLessThanOrEqual(cents(totAmt) % 100 === 0 ? 50 : 0);
    if (groups.taxes.length > 0) expect(sum(groups.taxes, "amount"), which).toBe(cents(taxAmt));
    for (const { rate, base, amount } of groups.taxes.filter(({ rate, base }) => rate && base)) {
      expect(Math.abs(base * rate - cents(amount)), which).toBeLessThan(cents(amount) % 100 === 0 ? 100 : 1);
    }
    const deducted = cents(fields.paidAmt) + cents(fields.withheldAmt);
    if (deducted && fields.dueAmt) expect(cents(totAmt) - deducted, which).toBe(cents(fields.dueAmt));
  });
});

test("every title, listed or printed, names its own kind", () => {
  for (const [kind, titles] of LANGUAGES.flatMap(({ titles = {} }) => Object.entries(titles))) {
    for (const title of titles.split("|")) expect(parseChoice(DOC_TYPES, title), title).toEqual([kind]);
  }
  each((invoice, which) => {
    const firstPage = { document: { pages: invoice.document.pages.slice(0, 1) } };
    if (invoice.fields.docType)
      expect(parseChoice(DOC_TYPES, textOf(firstPage, "docType")), which).toEqual([invoice.fields.docType]);
  });
});

test("words keep apart, and no pattern is left unexpanded", () => {
  each(({ document }, which) => {
    for (const { words } of document.pages) {
      const overlaps = words.filter(({ box: a }, i) =>
        words
          .slice(i + 1)
          .some(
            ({ box: b }) =>
              Math.min(a[2], b[2]) - Math.max(a[0], b[0]) > 0.1 && Math.min(a[3], b[3]) - Math.max(a[1], b[1]) > 1.5,
          ),
      );
      expect(overlaps, which).toEqual([]);
      expect(words.map(({ text }) => text).join(" "), which).not.toMatch(/undefined|NaN|[{}<>~^]/);
    }
  });
});

test("the sample holds every kind, language and field, and each field is sometimes absent", () => {
  const seen = (read) => new Set(invoices.map(read));
  expect(seen(({ fields }) => fields.docType)).toEqual(new Set([...Object.keys(DOC_TYPES), null]));
  expect(seen(({ language }) => language).size).toBe(16);
  expect(seen(({ fields }) => fields.paymentStatus)).toEqual(new Set(["due", "paid", "collected", undefined]));
  expect(seen(({ document }) => document.pages.length)).toContain(2);
  for (const name of Object.keys(spanFields(invoiceSchema))) {
    const isPrinted = seen((invoice) => stated(invoice, name).length > 0);
    expect(isPrinted, name).toEqual(new Set([true, false]));
  }
});

test.prop([fc.nat(), fc.nat()], { numRuns: 30 })(
  "any invoice lies on its pages and depends on its options alone",
  (seed, index) => {
    const invoice = generateInvoice({ seed, index });
    expect(generateInvoice({ seed, index })).toEqual(invoice);
    for (const { width, height, words } of invoice.document.pages) {
      const isInside = ({ box: [x0, y0, x1, y1] }) =>
        x0 >= 0 && y0 >= 0 && x0 < x1 && y0 < y1 && x1 <= width && y1 <= height;
      expect(words.filter((word) => !isInside(word))).toEqual([]);
      expect(readingOrder(words)).toEqual(words);
    }
    for (const [name, value] of Object.entries(invoice.fields).filter(([name]) => name !== "paymentStatus")) {
      expect(invoice.unprinted.includes(name)).toBe(value !== null && stated(invoice, name).length === 0);
    }
  },
);

test("a layout keeps its supplier and changes the deal, and another seed has other suppliers", () => {
  const drawn = (seed) => [0, 1, 2, 3].map((index) => generateInvoice({ seed, index, layout: 5 }).fields);
  const [first, second] = [1, 2].map((seed) => drawn(seed).filter(({ docType }) => docType !== "order"));
  expect(new Set(first.map(({ supplierName }) => supplierName)).size).toBe(1);
  expect(new Set(first.map(({ totAmt }) => totAmt)).size).toBeGreaterThan(1);
  expect(second[0].supplierName).not.toBe(first[0].supplierName);
  expect(() => generateInvoice({ seed: 1, index: 0, layout: -1 })).toThrow(/layout must be a whole number/);
});

test("where a tax of zero is printed, so is the net amount, if only as the total", () => {
  const untaxed = invoices.filter(({ fields }) => fields.taxAmt === "0.00");
  expect(untaxed.some((invoice) => stated(invoice, "totAmt").some((word) => fieldsOn(word).includes("netAmt")))).toBe(
    true,
  );
  for (const { fields } of untaxed) expect(fields.netAmt).toBe(fields.totAmt);
});
