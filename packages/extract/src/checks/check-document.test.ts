import { expect, it, test } from "vitest";
import { billSchema, calibration, marked } from "../../fixtures/marked.js";
import { pickModel, resolveDocument } from "../index.ts";

function resolve(pages, eInvoice, options = { calibration }) {
  const [document, candidates] = marked(...[pages].flat());
  const whole = { ...document, eInvoice: eInvoice && { groups: {}, alternatives: {}, ...eInvoice } };
  const { fields, status, warnings } = resolveDocument(whole, candidates, billSchema, options);
  return { ...fields, status, codes: warnings.map(({ code }) => code) };
}
const [VALID, MISREAD, OTHER] = ["GB82WEST12345698765432", "GB82WEST12345698765482", "DE89370400440532013000"];

test("an invalid IBAN is reported, never accepted, and gives way to a valid one", () => {
  expect(resolve(`[total 9.00] [iban ${MISREAD}]`)).toMatchObject({
    iban: { value: MISREAD, status: "review" },
    status: "review",
    codes: ["invalid-iban"],
  });
  expect(resolve(`[iban ${MISREAD}]\n[iban:0.6 IBAN:${VALID}]`).iban).toMatchObject({
    text: VALID,
    status: "accepted",
  });
  expect(resolve(`[iban ${MISREAD}]\n[iban:0.3 ${OTHER}]`).iban).toMatchObject({ value: OTHER, status: "review" });
});

test("a name or an IBAN that wraps in its column is one value, but a logo above a name is not part of it", () => {
  expect(resolve("[seller Ace Paper]     Invoice\n[seller Mills Ltd]").seller.value).toBe("Ace Paper Mills Ltd");
  expect(resolve("[seller:0.6 ACE]     Invoice\n[seller Ace Ltd]").seller.value).toBe("Ace Ltd");
  expect(resolve("[seller Ace Paper] • [seller Mills Ltd]").seller.value).toBe("Ace Paper Mills Ltd");
  expect(resolve("[iban GB82 WEST 1234]     BIC\n[iban 5698 7654 32]").iban.value).toBe(VALID);
});

test("an identifier that OCR may have misread is accepted only from exact text, or when printed twice", () => {
  const [{ pages }, candidates] = marked("[number FAQ5/17]");
  const exact = resolveDocument({ pages: [{ ...pages[0], exact: true }] }, candidates, billSchema, { calibration });
  const texts = ["[number FAQ5/17]", "[number FA05/17]", "[number FAQ5/17] and [number FAQ5/17]"];
  expect(texts.map((text) => resolve(text).number.status)).toEqual(["review", "accepted", "accepted"]);
  expect(exact.fields.number.status).toBe("accepted");
});

test("a catch-all is never accepted, and gives way to a known phrase", () => {
  expect(resolve("[kind Summary]").kind).toMatchObject({ value: "other", status: "review" });
  expect(resolve("[kind Summary] [kind:0.3 Invoice]").kind.value).toBe("bill");
});

test("a state's name and ZIP code settle the dollar", () => {
  const schema = { fields: { currency: { type: "currency" } } };
  const value = (address) => resolveDocument(...marked(`${address}\n[currency $9.00]`), schema).fields.currency.value;
  expect(["Richmond, Virginia 23261", "Via Montana 20121 Milano"].map(value)).toEqual(["USD", null]);
});

test("a due date follows from the terms, unless they count from elsewhere or one is printed", () => {
  const dueDate = (terms) => resolve(`[date 2026-01-31]\n${terms}`).dueDate;
  expect(dueDate("Pay in [days 30 days]")).toEqual({
    text: "2026-03-02",
    value: "2026-03-02",
    confidence: expect.any(Number),
    status: "accepted",
    source: "derived",
    candidates: [],
  });
  expect(dueDate("Pay in [days 30 days] end of month")).toBeNull();
  expect(dueDate("[days 30 days] [dueDate 2026-03-31]").value).toBe("2026-03-31");
  expect(dueDate("[days 30 days] [dueDate:0.5 2026-02-10] [dueDate:0.4 2026-03-02]")).toMatchObject({
    value: "2026-03-02",
    page: 1,
  });
});

test("a due date before the document's date is never accepted", () => {
  const dueDate = (day) => resolve(`[date 2026-09-09] [dueDate ${day}]`).dueDate.status;
  expect(["2026-08-11", "2026-09-09"].map(dueDate)).toEqual(["review", "accepted"]);
});

it.each([
  [["[number A-17] [total 9.00]", "[number A-18] [total 9.00]"], ["several-documents"]],
  [["[total 9.00]", "[total 4.00]"], ["several-documents"]],
  [["[number A-17]\n[total 9.00]\n\n[number A-18]\n[total 9.00]"], ["several-documents"]],
  [["[number A-17]\n[total 9.00]\nStub: [number A-17] [total 9.00]"], []],
  [["[number A-10]", "[number A-1O] [total 9.00]"], []],
  [["[number A-17] [total:0.1 4.00]", "[number A-17] [total 9.00]"], []],
  [["[kind Quotation] [total 9.00]"], ["wrong-document"]],
  [["Dear Ann, [date 2026-01-31] [total:0.1 9.00]"], ["wrong-document"]],
])("the pages %j give the warnings %j", (pages, codes) => {
  expect(resolve(pages)).toMatchObject({ codes, status: codes.length > 0 ? "review" : "accepted" });
});

test("an e-invoice's values need no page and no calibration", () => {
  const xml = { fields: { total: "9.00", paid: "4.00", due: "5.00" }, groups: { i: [{ amount: "9.50" }] } };
  expect(resolve([], xml, {})).toMatchObject({
    total: { value: "9.00", source: "xml", status: "accepted" },
    i: [{ name: null, amount: { value: "9.50", source: "xml" } }],
    status: "accepted",
    codes: ["amount-replaced"],
  });
  expect(resolve([], { fields: { total: "9.00", iban: MISREAD } })).toMatchObject({
    iban: { status: "review" },
    status: "review",
  });
  expect(resolve([], { fields: { net: "5.00", tax: "1.00", total: "9.00" } }).codes).toEqual(["amounts-disagree"]);
});

it.each([
  [`[total -9,00] [seller ACE] [iban ${VALID}]`, "accepted"],
  [`[total:0.6 4.00] 9.00 [iban ${OTHER}] ${VALID}`, "accepted"],
  ["[total 90.00]", "review"],
  ["Total 90.00", "review"],
  ["[net 9.00] [total 90.00]", "review"],
  [`[total 9.00] [iban:0.3 ${OTHER}]`, "review"],
  ["[total 9.00] Pay to DE89 3704 0044 0532 0130 00 today", "review"],
  ["[total 9.00] [seller Zenith]", "review"],
])("against its XML, the page %s is for %s", (page, status) => {
  expect(resolve(page, { fields: { total: "9.00", seller: "Ace Ltd", iban: VALID } })).toMatchObject({
    total: { value: "9.00" },
    status,
    codes: status === "review" ? ["e-invoice-disagrees"] : [],
  });
});

test("of the XML's accounts, the one that the page shows is given", () => {
  const xml = { fields: { total: "9.00", iban: OTHER }, alternatives: { iban: [VALID] } };
  expect(resolve(`[total 9.00] [iban ${VALID}]`, xml).iban).toMatchObject({ value: VALID, status: "accepted" });
});

test("XML may leave off a credit note's minus, but not charge what the page credits", () => {
  const status = (docType) => resolve("[total -9.00]", { fields: { docType, total: "9.00" } }).status;
  expect(["credit-note", "invoice"].map(status)).toEqual(["accepted", "review"]);
});

test("a page's title contradicts its XML although it also names the XML's kind", () => {
  const page = "[kind:0.8 Quotation] for [kind:0.1 invoice] [total 9.00]";
  expect(resolve(page, { fields: { kind: "bill", total: "9.00" } }).codes).toEqual(["e-invoice-disagrees"]);
});

test("XML that asks for the whole total outweighs a faint deposit on the page, but not a clear one", () => {
  const status = (paid) =>
    resolve(`[total 9.00]\n[paid:${paid} 4.00]`, { fields: { total: "9.00", due: "9.00" } }).status;
  expect([0.3, 0.9].map(status)).toEqual(["accepted", "review"]);
});

test("a till slip gets the receipt model, whatever its title and paper, and a billing form the invoice model", () => {
  const page = (width, ...lines) => marked([...lines, `Total${"9.00".padStart(width - 5)}`].join("\n"))[0];
  expect(pickModel(page(40, "TAX INVOICE", "Invoice date 1/2/26"))).toBe("receipt");
  expect(pickModel(page(66, "Cash 10.00", "Change 1.00"))).toBe("receipt");
  expect(pickModel(page(90, "Facture"))).toBe("invoice");
  expect(pickModel(page(48, "Bill to Ace", "Due date 1/2/26", "IBAN"))).toBe("invoice");
  expect([{ pages: [] }, { pages: [], eInvoice: {} }].map(pickModel)).toEqual(["receipt", "invoice"]);
});

test("a draft is no document to act on, whatever is tagged, and also where the word is a watermark", () => {
  const schema = {
    ...billSchema,
    fields: { ...billSchema.fields, kind: { ...billSchema.fields.kind, cue: "^draft" } },
  };
  const [document, candidates] = marked("[kind Invoice]\nTotal [total 9.00]");
  const [page] = document.pages;
  const watermarked = { pages: [{ ...page, words: [...page.words, { text: "DRAFT", box: [90, 0, 300, 50] }] }] };
  const results = [[document, candidates], marked("Draft [kind Invoice]\n[total 9.00]"), [watermarked, candidates]].map(
    (input) => resolveDocument(...input, schema, { calibration }),
  );
  expect(results.map(({ status, warnings }) => [status, ...warnings.map(({ code }) => code)])).toEqual([
    ["accepted"],
    ["review", "wrong-document"],
    ["review", "wrong-document"],
  ]);
  expect(results.map(({ fields }) => fields.kind.status)).toEqual(["accepted", "review", "review"]);
});

it.each([
  ["on two pages", ["[date 2026-03-14] [total 9.00]", "[date 2026-03-14] [total 4.00]"], true],
  ["one above the other", ["[date 2026-03-14]\n[total 9.00]\n[date 2026-03-14]\n[total 4.00]"], true],
  ["side by side", ["[date 2026-03-14]    [date 2026-05-21]\n[total 9.00]    [total:0.4 4.00]"], true],
  ["or one and its copy", ["[date 2026-03-14] [total 9.00]", "[date 2026-03-14] [total 9.00]"], false],
  ["or one with a rival total", ["[date 2026-03-14]\n[total:0.85 9.02]\n[total 9.00]"], false],
])("required fields tell two documents %s, where the schema names no others", (_, pages, several) => {
  const schema = { fields: { date: { type: "date", required: true }, total: { type: "amount", required: true } } };
  const { warnings } = resolveDocument(...marked(...pages), schema, { calibration });
  expect(warnings.map(({ code }) => code)).toEqual(several ? ["several-documents"] : []);
});

test("a date that may be a slip is never accepted, nor is one that follows from it", () => {
  expect(resolve("[date 31/04/26] Pay in [days 30 days]")).toMatchObject({
    date: { value: "2031-04-26", status: "review" },
    dueDate: { status: "review" },
  });
});

test("a value with a character that was lost in decoding is never accepted", () => {
  const { seller, total } = resolve("[seller M\uFFFDller]\n[total \uFFFD9.00]");
  expect([seller.status, total.status]).toEqual(["review", "review"]);
});
