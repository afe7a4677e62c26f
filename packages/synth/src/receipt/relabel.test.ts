import { expect, test } from "vitest";
import { relabel } from "./relabel.ts";

/** Rows of `text/label` words, ten units to a character. */
const read = (...rows) =>
  rows.flatMap((row, line) =>
    Array.from(row.matchAll(/([^ /]+)(?:\/(\w+))?/g), ({ 1: text, 2: label, index }) => {
      const left = 10 * row.slice(0, index).replace(/\/\w+/g, "").length;
      return { text, label, box: [left, 20 * line, left + 10 * text.length, 20 * line + 15] };
    }),
  );
const totals = ({ words }) => words.filter(({ label }) => label === "total").map(({ text }) => text);
const printed = { total: "27.30", paid: "27.30", tax: "1.30", company: "Deli" };

test("a total that is read rightly keeps its label, and its payment stays a payment", () => {
  const { words } = relabel(read("Total 27.30/total", "Visa $27.30/paid"), printed);
  expect(words.map(({ label }) => label)).toEqual([undefined, "total", undefined, "paid"]);
});

test("a payment stands in for a misread total only if it states the total", () => {
  expect(totals(relabel(read("Total 21.30/total", "Visa $27.30/paid"), printed))).toEqual(["$27.30"]);
  expect(totals(relabel(read("Total 21.30/total", "Cash 30.00/paid"), printed))).toEqual(["21.30"]);
});

test("an amount that no word states is absent, and a lost text is left to be looked for", () => {
  const { fields } = relabel(read("Total", "Cash 30.00/paid"), { ...printed, paid: "30.00" });
  expect(fields).toEqual({ total: null, paid: "30.00", tax: null, company: "Deli" });
});

test.each([
  ["Total £/currency   27.30/total", ["£", "27.30"]],
  ["Total 27.30/total €/currency", ["27.30", "€"]],
  ["Total €/currency            27.30/total", ["27.30"]],
  ["Total EUR/currency 27.30/total", ["27.30"]],
])("the total of %j is %j", (row, expected) => {
  expect(totals(relabel(read(row), printed))).toEqual(expected);
});
