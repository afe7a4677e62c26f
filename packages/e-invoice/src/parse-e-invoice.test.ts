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
    paymentStatus: "due",
    supplierName: "Möwe & Kiel GmbH",
    supplierVatId: "DE111222333",
    iban: "DE89370400440532013000",
    buyerName: "Blue Door Ltd",
    orderNbr: "PO-7",
    paymentRef: "K9-0042",
  },
  groups: {
    items: [
      { description: "Envelopes", quantity: "800", unitPrice: "0.125", amount: "100.00", taxRate: "19" },
      { description: "Atlas", quantity: "2", unitPrice: "25.00", amount: "50.00", taxRate: "7" },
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
    ["326", "invoice"],
    ["", "invoice"],
    ["381", "credit-note"],
    ["325", "proforma"],
    ["389", "other", "self-billed"],
    ["261", "other", "self-billed"],
    ["384", "other", "corrected"],
    ["751", "other", "booking aid"],
    ["935", "other", "neither"],
    ["SALE", "other", "neither"],
  ])("type '%s' is %s", (code, type, kind) => {
    const { fields, reasons } = parse(xml.replace(">380<", `>${code}<`)).eInvoice;
    expect(fields.docType).toBe(type);
    expect(reasons).toEqual(kind && [{ code: "wrong-document", message: expect.stringContaining(kind) }]);
  });

  test("an invoice with a negative total is a credit note, with no account to pay into", () => {
    const { docType, totAmt, iban } = fieldsOf(xml.replace("172.50", "-172.50"));
    expect([docType, totAmt, iban]).toEqual(["credit-note", "-172.50", undefined]);
  });

  test.each([
    ["59", "59", ["collected"]],
    ["49", "49", ["collected"]],
    ["48", "54", ["collected"]],
    ["30", "1", ["due"]],
    ["ZZZ", "1", ["due"]],
    ["1", "59", ["collected"]],
    ["58", "59", ["collected", "due"]],
    ["68", "68", ["collected", "due"]],
    ["10", "10", ["paid", "due"]],
  ])("payment means %s and %s give %j", (first, second, statuses) => {
    const codes = [first, second];
    const { fields, alternatives } = parse(xml.replaceAll(">58<", () => `>${codes.shift()}<`)).eInvoice;
    expect([fields.paymentStatus, ...(alternatives.paymentStatus ?? [])]).toEqual(statuses);
  });

  test.each([
    ["cash that is due at once", xml.replaceAll(">58<", ">10<").replace(/2026(-?)04-?13/, "2026$103$114")],
    ["an invoice that is prepaid in full", xml.replace("72.40", "172.50").replace("100.10", "0.00")],
    ["an overpaid one", xml.replace("72.40", "200.00").replace("100.10", "-27.50")],
  ])("%s is paid", (_, changed) => {
    const { fields, alternatives } = parse(changed).eInvoice;
    expect([fields.paymentStatus, alternatives.paymentStatus]).toEqual(["paid", undefined]);
  });

  test("the one account of a direct debit is not taken for the payee's", () => {
    expect(fieldsOf(without(xml, "PayerPartyDebtorFinancialAccount").replaceAll(">58<", ">59<")).iban).toBeUndefined();
  });

  test("a rounding explains the amount due", () => {
    const tag = syntax === "cii" ? "ram:RoundingAmount" : "cbc:PayableRoundingAmount";
    const rounded = xml.replace(/<\w+:(Total)?PrepaidAmount/, `<${tag}>-0.10</${tag}>$&`).replace("100.10", "100.00");
    expect(fieldsOf(rounded)).toMatchObject({ totAmt: "172.50", paidAmt: "72.50", dueAmt: "100.00" });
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
  const { fields, groups } = parse(note).eInvoice;
  expect([fields, groups]).toEqual([{ ...STATED.fields, docType: "credit-note", iban: undefined }, STATED.groups]);
});

/** Puts nested elements, such as `a/b`, at the start of the first element of a name. */
function inserted(xml, parent, path, text) {
  const nested = path.split("/").reduceRight((inner, name) => `<${name}>${inner}</${name}>`, text);
  return xml.replace(new RegExp(`<(\\w+:)?${parent}(>| [^>]*>)`), `$&${nested}`);
}

test.each(
  [
    [cii, "SpecifiedTradePaymentTerms", "DirectDebitMandateID"],
    [cii, "SpecifiedTradeSettlementPaymentMeans", "ApplicableTradeSettlementFinancialCard/ID"],
    [zugferd1, "SpecifiedTradeSettlementPaymentMeans", "ID"],
    [ubl, "PaymentMeans", "PaymentMandate/ID"],
    [ubl, "PaymentMeans", "CardAccount/PrimaryAccountNumberID"],
  ].map(([xml, parent, path]) => [path, parent, xml]),
)("%s in %s lets the seller collect", (path, parent, xml) => {
  const status = (text) => fieldsOf(inserted(xml.replaceAll(">58<", ">1<"), parent, path, text)).paymentStatus;
  expect([status("1234"), status("")]).toEqual(["collected", "due"]);
});

test.each([
  ["the debtor's in CII", cii.replace("GB82WEST12345698765432", STATED.fields.iban)],
  ["the debtor's in UBL", inserted(ubl, "PaymentMeans", "PaymentMandate/PayerFinancialAccount/ID", STATED.fields.iban)],
  ["in another currency", inserted(ubl, "PayeeFinancialAccount", "CurrencyCode", "USD")],
])("an account that is %s is passed over", (_, xml) => {
  const { fields, alternatives } = parse(xml).eInvoice;
  expect([fields.iban, alternatives.iban]).toEqual(["NL91ABNA0417164300", undefined]);
});

test.each([
  ["CII", cii, "ApplicableHeaderTradeSettlement", "PayeeTradeParty/Name"],
  ["UBL", ubl, "Invoice", "PayeeParty/PartyName/Name"],
])("a payee who is not the seller is a reason for review in %s", (_, xml, parent, path) => {
  const reasons = (name) => parse(inserted(xml, parent, path, name)).eInvoice.reasons;
  expect(reasons("Möwe Finanz AG")).toEqual([
    { code: "other-payee", message: expect.stringContaining("Möwe Finanz AG") },
  ]);
  expect(["MÖWE &amp; KIEL GMBH.", "Möwe Papier", ""].map(reasons)).toEqual([undefined, undefined, undefined]);
  expect(parse(xml.replace(">380<", ">393<")).eInvoice.reasons).toMatchObject([{ code: "other-payee" }]);
});

test("notes, terms and the name of the payment means are given as text", () => {
  let inCii = inserted(cii, "ExchangedDocument", "IncludedNote/Content", "Thank\n you");
  inCii = inserted(inCii, "SpecifiedTradePaymentTerms", "Description", "30 days");
  inCii = inserted(inCii, "SpecifiedTradeSettlementPaymentMeans", "Information", "Transfer");
  let inUbl = inserted(ubl, "Invoice", "Note", "#AAI#Thank you");
  inUbl = inserted(inUbl, "Invoice", "PaymentTerms/Note", "30 days").replaceAll(">58<", ' name="Transfer">58<');
  for (const xml of [inCii, inUbl]) expect(parse(xml).eInvoice.notes).toEqual(["Thank you", "30 days", "Transfer"]);
});

test("Factur-X MINIMUM has no element for a prepayment, so its amount due implies one", () => {
  const unexplained = without(cii, "TotalPrepaidAmount");
  const minimum = unexplained.replace("urn:cen.eu:en16931:2017", "urn:factur-x.eu:1p0:minimum");
  expect([fieldsOf(minimum).paidAmt, fieldsOf(unexplained).paidAmt]).toEqual(["72.40", undefined]);
  expect(fieldsOf(minimum.replace("100.10", "0.00")).paymentStatus).toBe("paid");
  expect(fieldsOf(minimum.replace("100.10", "272.50")).paidAmt).toBeUndefined();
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
