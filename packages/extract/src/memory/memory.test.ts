import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fc, test } from "@fast-check/vitest";
import { formatWordsJson } from "@kie/document";
import { createMemories } from "@kie/memory";
import { schema } from "@kie/model-invoice";
import { afterAll, expect, it } from "vitest";
import { calibration, marked } from "../../fixtures/marked.js";
import { SHIPPED } from "../index.ts";
import { resolveWithMemory } from "./resolve-with-memory.ts";

const root = mkdtempSync(join(tmpdir(), "kie-memory-"));
afterAll(() => rmSync(root, { recursive: true }));
const open = createMemories({ types: SHIPPED });

const [IBAN, OTHER_IBAN] = ["GB82WEST12345698765432", "GB33BUKB20201555555555"];
const FIRST = {
  name: "Harbour Paper Ltd",
  vat: "GB980780684",
  title: "INVOICE",
  number: "HP-1041",
  date: "14/04/2026",
  cents: 10_000,
  rows: 1,
  sign: "",
  iban: IBAN,
  note: "",
};
const money = (cents) => (cents / 100).toFixed(2);

/** One billing program's layout. Nothing is marked unless a value is, so the model has no candidates. */
function bill(changes = {}) {
  const { name, vat, title, number, date, cents, rows, sign, iban, note } = { ...FIRST, ...changes };
  return `${name}
12 Dock Road, Leeds                     VAT number: ${vat}
${title}
Customer: Widget Works Ltd              Our reference:   ${number}
Project: P-${cents}                     Issued on:       ${date}
Description                             Amount
${"Copy paper, white                       1.00\n".repeat(rows)}
                       Goods            ${money(5 * cents)}
                       Value added tax  ${money(cents)}
                       Altogether       ${sign}${money(6 * cents)}
Please pay by bank transfer to IBAN ${iban}
${note}`;
}

const LABELS = {
  docType: "invoice",
  docNbr: "HP-1041",
  docDate: "2026-04-14",
  dueDate: null,
  netAmt: 500,
  taxAmt: 100,
  totAmt: 600,
  currency: "CAD",
  supplierName: "Harbour Paper Ltd",
  supplierVatId: FIRST.vat,
  iban: IBAN,
  paymentStatus: "due",
};
const NEXT = { number: "HP-1187", date: "03/05/2026", cents: 2500, rows: 4 };

function knownFolder(fields = LABELS, text = bill(), folder = mkdtempSync(join(root, "known"))) {
  writeFileSync(join(folder, "april.words.json"), formatWordsJson(exact(marked(text)[0])));
  writeFileSync(join(folder, "labels.jsonl"), JSON.stringify({ file: "april.words.json", fields }));
  return folder;
}

function partiesFile(...rows) {
  const path = join(mkdtempSync(join(root, "parties")), "parties.csv");
  writeFileSync(path, ["id,name,vatId,iban,currency,role", ...rows].join("\n"));
  return path;
}

const exact = ({ pages }) => ({ pages: pages.map((page) => ({ ...page, exact: true })) });

async function read(sources, ...pages) {
  const [document, candidates] = marked(...pages);
  const result = resolveWithMemory(await open(sources), exact(document), candidates, schema, { calibration });
  const values = Object.fromEntries(Object.entries(result.fields).map(([name, field]) => [name, field?.value]));
  return { ...result, values, codes: result.warnings.map(({ code }) => code) };
}

const known = knownFolder();

test.prop([fc.integer({ min: 101, max: 9_999_999 }), fc.integer({ min: 1, max: 25 }), fc.nat(99_999)], { numRuns: 20 })(
  "one confirmed invoice gives the next its own values, however its table grows",
  async (cents, rows, serial) => {
    const result = await read({ known }, bill({ ...NEXT, cents, rows, number: `HP-2${serial}` }));
    expect(result).toMatchObject({ status: "accepted", known: ["april.words.json"], warnings: [] });
    expect(result.values).toMatchObject({ docNbr: `HP-2${serial}`, totAmt: money(6 * cents), taxAmt: money(cents) });
  },
);

test("the issuer's currency and its order of day and month are remembered", async () => {
  const { values, fields } = await read({ known }, bill(NEXT));
  expect([values.docDate, values.currency, fields.currency.source]).toEqual(["2026-05-03", "CAD", "known"]);
  const american = knownFolder(LABELS, bill({ date: "04/14/2026" }));
  expect((await read({ known: american }, bill(NEXT))).values.docDate).toBe("2026-03-05");
});

test("totals are followed to another page", async () => {
  const { values, fields } = await read({ known }, ...bill(NEXT).split("\n\n"));
  expect([values.totAmt, fields.totAmt.page]).toEqual(["150.00", 2]);
});

test("no number, date or amount is copied", async () => {
  const { values, status } = await read({ known }, bill({ ...NEXT, number: "", date: "" }).replace(/\d+\.\d\d/g, ""));
  for (const name of ["docNbr", "docDate", "totAmt"]) expect(values[name]).not.toBe(String(LABELS[name]));
  expect([values.docDate, values.totAmt, status]).toEqual([undefined, undefined, "review"]);
});

test("another supplier with the same billing program is not taken for the known one", async () => {
  const other = {
    ...NEXT,
    name: "[supplierName Harbour Timber Ltd]",
    vat: "GB123456782",
    iban: `[iban ${OTHER_IBAN}]`,
  };
  const result = await read({ known }, bill(other));
  expect([result.known, result.values.supplierName]).toEqual([undefined, "Harbour Timber Ltd"]);
  expect(result.codes).not.toContain("iban-changed");
});

it.each([
  ["another account", { iban: OTHER_IBAN }, "iban-changed"],
  ["the same number and total", { ...FIRST, rows: 3 }, "duplicate"],
  ["a model that is sure of another number", { note: "Invoice no. [docNbr 77-123]" }, "memory-disagrees"],
  ["another currency", { sign: "[currency EUR] " }, "memory-disagrees"],
  ["another title", { title: "QUOTATION" }, "wrong-document"],
  ["a deposit", { note: "Deposit   -50.00\nBalance   100.00" }, "amount-in-doubt"],
])("%s goes to review", async (_, changes, code) => {
  const { status, codes } = await read({ known }, bill({ ...NEXT, ...changes }));
  expect([status, codes]).toEqual(["review", expect.arrayContaining([code])]);
});

test("a monthly bill of the same amount is no duplicate", async () => {
  expect((await read({ known }, bill({ ...NEXT, cents: FIRST.cents }))).status).toBe("accepted");
});

test("a field that the issuer never has gets no faint guess", async () => {
  const { values } = await read({ known }, bill({ ...NEXT, note: "Printed [dueDate:0.4 20/05/2026]" }));
  expect(values.dueDate).toBeUndefined();
});

test("a field that the user added is carried over", async () => {
  const { values } = await read({ known: knownFolder({ ...LABELS, project: "P-10000" }) }, bill(NEXT));
  expect(values.project).toBe("P-2500");
});

test("a document that is corrected or removed is forgotten at once", async () => {
  const folder = knownFolder();
  const currency = async () => (await read({ known: folder }, bill(NEXT))).values.currency;
  expect(await currency()).toBe("CAD");
  knownFolder({ ...LABELS, currency: "AUD", orderNbr: null }, bill(), folder);
  expect(await currency()).toBe("AUD");
  writeFileSync(join(folder, "labels.jsonl"), "");
  expect((await read({ known: folder }, bill(NEXT))).known).toBeUndefined();
});

it.each([
  ["VAT ID", "S-7,Harbour Group plc,980 7806 84,,CAD,", FIRST.name],
  ["account", "S-7,Harbour Group plc,,GB82 WEST 1234 5698 7654 32,CAD,", FIRST.name],
  ["name", "S-7,HARBOUR PAPER LIMITED,,,CAD,", `[supplierName ${FIRST.name}]`],
])("a party is matched by its %s, and settles name and currency", async (_, row, name) => {
  const { party, values } = await read({ parties: partiesFile("S-1,Other Ltd,,,,", row) }, bill({ name }));
  expect([party.id, values.supplierName, values.currency]).toEqual(["S-7", row.split(",")[1], "CAD"]);
});

test("an account that differs from the list's holds the invoice, whatever was confirmed", async () => {
  const parties = partiesFile(`S-7,${FIRST.name},,${OTHER_IBAN},,`);
  const { status, codes, fields } = await read({ known, parties }, bill(NEXT));
  expect([status, codes, fields.iban.status]).toEqual(["review", ["iban-changed"], "review"]);
});

test("the user's own name, account and VAT ID are never the supplier's", async () => {
  const parties = partiesFile(`,Widget Works Ltd,GB123456782,${OTHER_IBAN},,self`);
  const note = `For [supplierName Widget Works Ltd]   [supplierVatId GB123456782]   [iban ${OTHER_IBAN}]`;
  const { values } = await read({ parties }, bill({ name: `[supplierName:0.6 ${FIRST.name}]`, note }));
  expect(values.supplierName).toBe(FIRST.name);
  expect(values.supplierVatId).not.toBe("GB123456782");
  expect(values.iban).not.toBe(OTHER_IBAN);
});
