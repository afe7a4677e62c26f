import { fc, test } from "@fast-check/vitest";
import { expect, it } from "vitest";
import { Random } from "../random.ts";
import { fill } from "./fill.ts";
import { findFaults } from "./find-faults.ts";
import { parseTemplates } from "./parse.ts";
import { Scope } from "./scope.ts";
import { show } from "./show.ts";
import { truthOf } from "./truth.ts";

const DEFS = "def company = Acme Tools Sp. z o.o.\ndef address = Rynek 1\\nOpole\ndef product = Saw";

const parse = (body, genre = "invoices") =>
  parseTemplates(`=== sample PL\n${body}\n${DEFS}`, { file: "a.txt", genre, language: "pl" });
const shown = (body, genre?) =>
  show(parse(body, genre).templates[0], new Random(1)).replaceAll("\u00a0", " ").split("\n").slice(2);
const truth = (body, seed, genre?) => {
  const scope = new Scope(parse(body, genre).templates[0], new Random(seed));
  return truthOf(fill(scope), scope);
};
const cents = (value) => Math.round(Number(value) * 100);

test("slots print their values in the template's notation, with their labels", () => {
  const body = `numbers 1 234,56
    rates 23
    items 1 price 1000 qty 2
    let docNbr = text FV/7
    let paymentRef = text {docNbr}
    ---
    @item {description} ;; {quantity} ;; {amount} ;; {lineGross}
    @tax {rate}% ;; {base} ;; {rateTax}
    {totAmt+dueAmt} {$} {-totAmt:0}
    {paymentRef} <docNbr+orderNbr {docNbr}>
    {supplierShort}, {supplierAddress}`;
  expect(shown(body)).toEqual([
    "⟦items.description Saw⟧ ;; ⟦items.quantity 2⟧ ;; ⟦items.amount 2 000,00⟧ ;; 2 460,00",
    "⟦taxes.rate 23⟧% ;; ⟦taxes.base+netAmt 2 000,00⟧ ;; ⟦taxAmt+taxes.amount 460,00⟧",
    "⟦totAmt+dueAmt 2 460,00⟧ ⟦currency €⟧ 2 460",
    "⟦paymentRef FV/7⟧ ⟦docNbr+orderNbr FV/7⟧",
    expect.stringMatching(/^⟦supplierName Acme Tools⟧, ⟦supplierAddress Rynek 1\W+Opole⟧$/),
  ]);
});

test("a logo is not labelled beside the whole name, nor a part of a date", () => {
  const [logo, name, year] = shown("---\n{supplierShort}\n{supplierName}\n{docDate:YYYY}");
  expect([logo, name]).toEqual(["Acme Tools", "⟦supplierName Acme Tools Sp. z o.o.⟧"]);
  expect(year).toMatch(/^\d{4}$/);
});

test("a month is inflected after a day", () => {
  expect(shown("---\n{docDate:D MMMM YYYY}")[0]).toMatch(/^⟦docDate \d+ \p{L}+(a|ego) \d{4}⟧$/u);
});

test("a let may build on the value that it replaces, and on a line's own", () => {
  const body =
    "items 1 price 10.07 qty 1\nlet total = round(total * 20) / 20\nlet half = amount / 2\n---\n{total}\n@item {half}";
  expect(shown(body, "receipts")).toEqual(["⟦total 10.05⟧", "5.04"]);
});

test.prop([fc.nat()])("an invoice's sums hold, whatever its rates, prices and status", (seed) => {
  const body = `rates 23 8 0
    prices net|gross
    sign positive|negative
    status due paid
    flags rebate
    items 1-9
    let rebate = itemsSum * 10%
    let withheldAmt = netAmt * 15%
    let dueDate = docDate + 14
    ---
    @tax {rate} {base} {rateTax}
    {netAmt} {taxAmt} {totAmt} {withheldAmt} {paidAmt} {dueAmt} {docDate} {dueDate}`;
  const { fields, groups, conflicts } = truth(body, seed);
  const [net, tax, total, withheld, paid, due] = "net tax tot withheld paid due"
    .split(" ")
    .map((name) => cents(fields.get(`${name}Amt`)));
  expect([net + tax, withheld + paid + due]).toEqual([total, total]);
  expect(groups.taxes.reduce((sum, { base }) => sum + cents(base), 0)).toBe(net);
  for (const { rate, base, amount } of groups.taxes) {
    expect(Math.abs((cents(base) * Number(rate)) / 100 - cents(amount))).toBeLessThan(1);
  }
  expect(Date.parse(fields.get("dueDate")) - Date.parse(fields.get("docDate"))).toBe(14 * 86_400_000);
  expect(conflicts).toEqual([]);
});

test.prop([fc.nat()])("a receipt's change is what is left of the cash", (seed) => {
  const { fields } = truth(
    "flags cash:1\nrates 7\nlet tip = 1..5\n---\n{total} {tip} {paid} {change}",
    seed,
    "receipts",
  );
  const [total, tip, paid, change] = ["total", "tip", "paid", "change"].map((name) => cents(fields.get(name)));
  expect(total + tip + change).toBe(paid);
  expect(change).toBeGreaterThanOrEqual(0);
});

it.each([
  ["colour red\n---", 2, '"colour" is not a setting'],
  ["---\n@loud Hello", 3, '"@loud" is not a mark'],
  ["---\n[a ;; b]", 3, 'A "[" is not closed'],
  ["---\n[a|b|c|{nobody}]", 3, '"nobody" is no let'],
  ["---\n<total 5>", 3, '"total" is not a field of invoices'],
  ["let x = 0 / 0\n---\n{x}", 4, "NaN"],
  ["let x = y\nlet y = x\n---\n{x}", 5, "defined by itself"],
  ["rates 23\n---\n{totAmt}\n{netAmt+totAmt}", 5, "totAmt is"],
  ["---\n{supplierName}", 1, "Nothing is labelled totAmt"],
])("the check finds the fault in %j", (body, line, message) => {
  const { faults, templates } = parse(body);
  const [first] = [...faults, ...findFaults(templates[0])].filter(({ isNote }) => !isNote);
  expect(first).toMatchObject({ line, message: expect.stringContaining(message) });
});
