import { readFileSync } from "node:fs";
import { fc, test as property } from "@fast-check/vitest";
import { describe, expect, test } from "vitest";
import { isEInvoice, limits, parseEInvoice } from "./index.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}.xml`, import.meta.url), "utf8");
const [cii, ubl] = ["cii", "ubl"].map(fixture);
const parse = (xml) => parseEInvoice(Buffer.from(xml));
const fieldsOf = (xml) => parse(xml).eInvoice.fields;
const refusal = (code) => expect.objectContaining({ name: "KieError", code });
const without = (xml, name) => xml.replace(new RegExp(`<\\w+:${name}[ >].*?</\\w+:${name}>`, "s"), "");

const STATED = {
  fields: {
    docType: "invoice",
    docNbr: "0042/26",
    docDate: "2026-03-14",
    dueDate: "2026-04-13",
    netAmt: "150.00",
    taxAmt: "22.50",
    totAmt: "172.50",
    currency: "EUR",
    dueAmt: "100.10",
    paidAmt: "72.40",
    supplierName: "Möwe & Kiel GmbH",
    supplierVatId: "DE111222333",
    iban: "DE89370400440532013000",
    buyerName: "Blue Door Ltd",
    orderNbr: "PO-7",
    paymentRef: "K9-0042",
  },
  groups: {
    items: [
      { description: "Envelopes", quantity: "800", unitPrice: "0.125", amount: "100.00" },
      { description: "Atlas", quantity: "2", unitPrice: "25.00", amount: "50.00" },
    ],
    taxes: [
      { rate: "19", base: "100.00", amount: "19.00" },
      { rate: "7", base: "50.00", amount: "3.50" },
    ],
  },
  alternatives: { supplierName: ["Möwe Papier"], iban: ["NL91ABNA0417164300"] },
};

const zugferd1 = cii
  .replaceAll("rsm:CrossIndustryInvoice", "rsm:CrossIndustryDocument")
  .replaceAll("rsm:ExchangedDocument>", "rsm:HeaderExchangedDocument>")
  .replaceAll("rsm:SupplyChain", "rsm:SpecifiedSupplyChain")
  .replace(/(Header|Line)Trade/g, "SupplyChainTrade")
  .replace(/(Header|Line)Monetary/g, "Monetary")
  .replaceAll("RateApplicable", "Applicable")
  .replaceAll("IssuerAssignedID", "ID");

describe.each([
  ["Factur-X", "cii", cii],
  ["ZUGFeRD 1", "cii", zugferd1],
  ["UBL", "ubl", ubl],
])("%s", (_, syntax, xml) => {
  const utf16 = () => Buffer.from(`\uFEFF${xml.replace("UTF-8", "UTF-16")}`, "utf16le");
  test.each([
    ["as it is", () => xml],
    ["with other prefixes", () => xml.replace(/\b(rsm|ram|udt|cac|cbc)(?=[:=])/g, "n-$1.2")],
    ["with a BOM, CRLF and an empty first line", () => `\uFEFF\n${xml}`.replaceAll("\n", "\r\n")],
    ["with a comment", () => xml.replace("?>", "?><!-- <alto> -->")],
    ["in UTF-16", utf16],
    ["in big-endian UTF-16", () => utf16().swap16()],
    ["in Latin-1", () => Buffer.from(xml.replace("UTF-8", "ISO-8859-1"), "latin1")],
  ])("gives every value %s", (_, make) => {
    expect(parse(make())).toEqual({ eInvoice: { syntax, ...STATED }, warnings: [] });
  });

  test("a missing amount due is the total less what was prepaid", () => {
    expect(fieldsOf(without(xml, "(Due)?PayableAmount")).dueAmt).toBe("100.10");
  });

  test.each([
    ["381", "credit-note"],
    ["261", "credit-note"],
    ["325", "proforma"],
    ["384", "invoice"],
  ])("type %s is %s", (code, type) => {
    expect(fieldsOf(xml.replace(">380<", `>${code}<`)).docType).toBe(type);
  });

  test.each([
    ["totAmt", "172.50", "172,50"],
    ["dueAmt", "100.10", "1e2"],
    ["docDate", /2026(-?)03-?14/, "2026$102$130"],
    ["supplierVatId", "DE111222333", "DE\uFFFD"],
  ])("a malformed %s is left out with a warning", (field, from, to) => {
    const { eInvoice, warnings } = parse(xml.replace(from, to));
    expect(eInvoice.fields).toEqual({ ...STATED.fields, [field]: undefined });
    expect(warnings).toMatchObject([{ code: "bad-e-invoice" }]);
  });

  property.prop([fc.bigInt(-(10n ** 24n), 10n ** 24n)], { numRuns: 25 })("an amount keeps every digit", (whole) => {
    expect(fieldsOf(xml.replace("22.50", `${whole}.010`)).taxAmt).toBe(`${whole}.010`);
  });

  property.prop([fc.integer({ min: 400, max: xml.length - 2 })], { numRuns: 25 })("a cut file is refused", (length) => {
    expect(() => parse(xml.slice(0, length))).toThrow(refusal("damaged-file"));
  });
});

test("a UBL credit note has its own lines, and its due date among the payment means", () => {
  const note = without(ubl, "DueDate")
    .replaceAll("Invoiced", "Credited")
    .replaceAll("Invoice", "CreditNote")
    .replace("<cbc:PaymentID>", "<cbc:PaymentDueDate>2026-04-13+02:00</cbc:PaymentDueDate>$&");
  expect(parse(note).eInvoice).toMatchObject({ ...STATED, fields: { ...STATED.fields, docType: "credit-note" } });
});

test("Peppol's envelope is opened", () => {
  const wrapped = `${ubl.replace("?>", "?><StandardBusinessDocument><StandardBusinessDocumentHeader/>")}</StandardBusinessDocument>`;
  expect(fieldsOf(wrapped)).toEqual(STATED.fields);
});

test("the last instalment's date is the due date, and a discount's date is none", () => {
  const { fields, alternatives } = parse(without(cii, "ApplicableTradePaymentDiscountTerms")).eInvoice;
  expect([fields.dueDate, alternatives.dueDate]).toEqual(["2026-04-13", ["2026-03-21"]]);
  expect(fieldsOf(cii.replace("20260413", "")).dueDate).toBeUndefined();
});

test("a tax total that is restated counts once, and several taxes add up", () => {
  expect(fieldsOf(ubl.replace('"GBP">19.13', '"EUR">22.50')).taxAmt).toBe("22.50");
  expect(
    fieldsOf(ubl.replace('"GBP">19.13</cbc:TaxAmount>', '"EUR">0.1</cbc:TaxAmount><cac:TaxSubtotal/>')).taxAmt,
  ).toBe("22.60");
});

test("an account that is no IBAN, a placeholder order, an endless price and a subtotal are left out", () => {
  const { fields, groups } = parse(
    ubl.replace("DE89370400440532013000", "5050-1055").replace("PO-7", "NA").replace(">100<", ">3<"),
  ).eInvoice;
  expect([fields.iban, fields.orderNbr, groups.items[0].unitPrice]).toEqual([
    "NL91ABNA0417164300",
    undefined,
    undefined,
  ]);
  const grouped = cii.replace("</ram:LineID>", "$&<ram:LineStatusReasonCode>GROUP</ram:LineStatusReasonCode>");
  expect(parse(grouped).eInvoice.groups.items).toEqual(STATED.groups.items.slice(1));
});

test.each([
  ["+007.50", "7.50"],
  [".5", "0.5"],
  ["5.", "5"],
  ["-0.00", "0.00"],
])("the decimal %s is %s", (text, value) => {
  expect(fieldsOf(ubl.replace("172.50", text)).totAmt).toBe(value);
});

test.each([
  ["its own", '"Blue"'],
  ["an external", `SYSTEM "${new URL("../fixtures/cii.xml", import.meta.url)}"`],
])("%s entity is not expanded", (_, definition) => {
  const xml = ubl.replace("?>", `?><!DOCTYPE Invoice [<!ENTITY e ${definition}>]>`).replace("PO-7", "&e;");
  expect(() => parse(xml)).toThrow(refusal("damaged-file"));
});

test("too many tags, or tags too deep, are refused", () => {
  expect(() => parse(ubl.replace("PO-7", "<a/>".repeat(limits.tags)))).toThrow(refusal("too-large"));
  expect(() => parse(ubl.replace("PO-7", "<a>".repeat(1e5) + "</a>".repeat(1e5)))).toThrow(refusal("damaged-file"));
});

test.each(["<alto><String CONTENT='Invoice'/></alto>", "<Invoice><Total>1</Total></Invoice>", `See ${ubl}`, ""])(
  "other content is no e-invoice (%#)",
  (text) => {
    expect(isEInvoice(Buffer.from(text))).toBe(false);
    expect(() => parse(text)).toThrow(refusal("unsupported-file"));
  },
);

test.each([
  ["stated twice", '"EUR">100.10</cbc:PayableAmount><cbc:PayableAmount currencyID="EUR">1.00'],
  ["in another currency", '"USD">100.10'],
])("an amount due that is %s draws a warning", (_, amount) => {
  expect(parse(ubl.replace('"EUR">100.10', amount)).warnings).toMatchObject([
    { code: "bad-e-invoice", message: expect.stringContaining("<PayableAmount>") },
  ]);
});
