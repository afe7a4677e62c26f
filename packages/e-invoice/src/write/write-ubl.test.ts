import { readFileSync } from "node:fs";
import { fc, test as property } from "@fast-check/vitest";
import { expect, test } from "vitest";
import { parseEInvoice } from "../parse-e-invoice.ts";
import { writeUbl } from "./write-ubl.ts";

const readBack = (values) => parseEInvoice(Buffer.from(writeUbl(values).xml)).eInvoice;
const terms = (values) => writeUbl(values).missing.map(({ term }) => term);
const least = { docType: "invoice", docNbr: "007", docDate: "2026-03-14", currency: "EUR", totAmt: "119.00" };
const fields = {
  ...least,
  ...{ dueDate: "2026-04-13", netAmt: "100.00", taxAmt: "19.00", dueAmt: "119.00", paymentStatus: "due" },
  ...{ supplierName: "Nordlicht GmbH", supplierVatId: "DE123456788", buyerName: "Example AG" },
  ...{ iban: "DE89370400440532013000", orderNbr: "0012", paymentRef: "RF18539007547034" },
};
const taxes = [{ rate: "19", base: "100.00", amount: "19.00" }];
const items = [
  { description: "Paper", quantity: "3", unitPrice: "20.00", amount: "60.00", taxRate: "19" },
  { description: "Toner", quantity: "0.5", unitPrice: "80.00", amount: "40.00", taxRate: "19" },
];
const groups = { items, taxes };

test.each([
  ["an invoice", {}],
  ["a deposit", { dueAmt: "69.00", paidAmt: "50.00" }],
  ["withheld tax", { dueAmt: "104.00", withheldAmt: "15.00" }],
  ["withheld tax and a deposit", { dueAmt: "54.00", withheldAmt: "15.00", paidAmt: "50.00" }],
  ["cash rounding", { dueAmt: "119.02", paidAmt: "-0.02" }],
  ["a paid invoice", { dueAmt: "0.00", paidAmt: "119.00", paymentStatus: "paid" }],
  ["a collected invoice", { dueAmt: "0.00", paidAmt: "119.00", paymentStatus: "collected" }],
  ["a credit note", { docType: "credit-note", iban: undefined }],
])("%s reads back to the same values", (_, changed) => {
  const read = readBack({ fields: { ...fields, ...changed }, groups });
  expect(read.fields).toEqual({ ...fields, ...changed });
  expect(read.groups).toEqual(groups);
});

test.each(["ubl", "cii"])("the values of %s.xml survive being written", (name) => {
  const { eInvoice } = parseEInvoice(readFileSync(new URL(`../../fixtures/${name}.xml`, import.meta.url)));
  const read = readBack(eInvoice);
  expect(read.fields).toEqual(eInvoice.fields);
  expect(read.groups.taxes).toEqual(eInvoice.groups.taxes);
  expect(read.groups.items.map(({ amount }) => amount)).toEqual(eInvoice.groups.items.map(({ amount }) => amount));
});

test("withheld tax counts where the amount due leaves it out, and not where it is only for information", () => {
  const { xml } = writeUbl({ fields: { ...fields, dueAmt: "104.00", withheldAmt: "15.00" }, groups });
  const beside = xml.replace(/<cbc:PrepaidAmount.*/, "");
  const read = (text) => parseEInvoice(Buffer.from(text)).eInvoice.fields;
  expect(read(beside)).toEqual({ ...fields, dueAmt: "104.00", withheldAmt: "15.00" });
  expect(read(beside.replace("104.00", "119.00"))).toEqual(fields);
});

test("a paid invoice asks for nothing, whatever amount due it prints", () => {
  expect(readBack({ fields: { ...fields, paymentStatus: "paid" } }).fields.dueAmt).toBe("0.00");
});

test("a credit with a minus on its total alone becomes a negative invoice that adds up", () => {
  const read = readBack({ fields: { ...fields, docType: "credit-note", totAmt: "-119.00" }, groups });
  expect(read.fields).toMatchObject({ docType: "credit-note", netAmt: "-100.00", taxAmt: "-19.00", dueAmt: "-119.00" });
  expect(read.groups.taxes).toEqual([{ rate: "19", base: "-100.00", amount: "-19.00" }]);
  expect(read.groups.items[0]).toEqual({ ...items[0], quantity: "-3", amount: "-60.00" });
});

test("items with tax in their prices give way to a line for each rate", () => {
  const two = [
    { rate: "19", base: "50.00", amount: "9.50" },
    { rate: "7", base: "50.00", amount: "3.50" },
  ];
  const values = {
    fields: { ...least, netAmt: "100.00", totAmt: "113.00" },
    groups: { items: [{ description: "Hamper", amount: "113.00" }], taxes: two },
  };
  expect(writeUbl(values).leftOut).toEqual(["items"]);
  expect(readBack(values).groups.items.map(({ amount }) => amount)).toEqual(["50.00", "50.00"]);
  expect(terms(values)).not.toContain("BT-151");
});

test.each([
  [
    ["60.00", "10.00", "30.00"],
    ["19", "7", "19"],
  ],
  [
    ["100.00", "-10.00", "10.00"],
    ["19", "19", "7"],
  ],
  [["80.00", "10.00", "10.00"], []],
])("lines of %j get the rates %j, which are the only ones that add up", (amounts, rates) => {
  const two = [
    { rate: "19", base: "90.00", amount: "17.10" },
    { rate: "7", base: "10.00", amount: "0.70" },
  ];
  const { xml } = writeUbl({
    fields: { ...least, netAmt: "100.00", totAmt: "117.80" },
    groups: { items: amounts.map((amount) => ({ amount })), taxes: two },
  });
  const found = xml.slice(xml.indexOf("<cac:InvoiceLine>")).matchAll(/<cbc:Percent>(\d+)/g);
  expect(Array.from(found, ([, rate]) => rate)).toEqual(rates);
});

test("a lone tax row takes the net for its base only if its rate fits", () => {
  const baseAt = (rate) => readBack({ fields, groups: { taxes: [{ rate }] } }).groups.taxes[0].base;
  expect([baseAt("19"), baseAt("20")]).toEqual(["100.00", undefined]);
});

test("what lies between the items and the net is a charge", () => {
  const { xml } = writeUbl({ fields, groups: { taxes, items: items.slice(0, 1) } });
  expect(xml).toContain('<cbc:ChargeTotalAmount currencyID="EUR">40.00<');
});

test("it names what EN 16931 wants, and invents none of it", () => {
  expect(terms({ fields: { ...fields, supplierCountry: "DE", buyerCountry: "CH" }, groups })).toEqual([]);
  expect(terms({ fields, groups })).toEqual(["BT-40", "BT-55"]);
  expect(terms({ fields: { ...fields, totAmt: "120.00" }, groups })).toContain("BR-CO-15");
  expect(terms({ fields: least }).join(" ")).toBe("BT-9 BT-27 BT-31 BT-40 BT-44 BT-55 BT-109 BG-23 BT-151");
  expect(readBack({ fields: least }).fields).toEqual({ ...least, dueAmt: "119.00", paymentStatus: "due" });
  expect(writeUbl({ fields, groups }).xml).toContain("EN 16931 also wants: seller's country code (BT-40);");
});

test("a quote, or an invoice with no number, is refused", () => {
  expect(() => writeUbl({ fields: { ...least, docType: "quote" } })).toThrow(/docType is quote/);
  expect(() => writeUbl({ fields: { ...least, docNbr: undefined } })).toThrow(/needs docNbr/);
});

const piece = fc.constantFrom(
  "<a>",
  "</cbc:Name>",
  "&",
  "&amp;",
  "&#65;",
  "]]>",
  "-->",
  '"',
  "'",
  "é",
  "😀",
  "$&",
  "0",
);

property.prop([fc.array(piece, { minLength: 1 })])("any text stays text", (pieces) => {
  const text = pieces.join("");
  const named = { supplierName: text, docNbr: text, paymentRef: text };
  expect(readBack({ fields: { ...least, ...named } }).fields).toMatchObject(named);
});

test("a character that XML can't hold becomes a space", () => {
  expect(readBack({ fields: { ...least, buyerName: "A\0B\ud800C\uffffD" } }).fields.buyerName).toBe("A B C D");
});

const cents = fc.integer({ min: -99_999, max: 99_999 });

property.prop([fc.array(cents), cents, cents, cents])(
  "the totals obey BR-CO-10, 13, 15 and 16",
  (lines, net, tax, due) => {
    fc.pre(Math.sign(net) === Math.sign(net + tax));
    const [netAmt, taxAmt, totAmt, dueAmt] = [net, tax, net + tax, due].map((count) => (count / 100).toFixed(2));
    const items = lines.map((count) => ({ amount: (count / 100).toFixed(2) }));
    const { xml } = writeUbl({ fields: { ...least, netAmt, taxAmt, totAmt, dueAmt }, groups: { items } });
    const all = (name) =>
      Array.from(xml.matchAll(new RegExp(`<cbc:${name}Amount [^>]*>(.*)<`, "g")), ([, text]) => Math.round(text * 100));
    const one = (name) => all(name)[0] ?? 0;
    const [sum, ...each] = all("LineExtension");
    expect(each.reduce((a, b) => a + b)).toBe(sum);
    expect(sum - one("AllowanceTotal") + one("ChargeTotal")).toBe(net);
    expect([one("TaxExclusive"), one("Tax"), one("TaxInclusive"), one("Payable")]).toEqual([net, tax, net + tax, due]);
    expect(net + tax - one("Prepaid") + one("PayableRounding")).toBe(due);
  },
);
