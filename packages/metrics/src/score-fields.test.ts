import { expect, test } from "vitest";
import { scoreFields } from "./score-fields.ts";

const items = [
  { truth: { shop: "Kiosk", total: "9.00" }, predicted: { shop: "KIOSK", total: "9.00" }, text: "KIOSK TOTAL 9.00" },
  { truth: { shop: null, total: "4.50" }, predicted: { shop: "Thanks" }, text: "4.50 Thanks" },
  { truth: { total: "2.00" }, predicted: { shop: "Unlabelled", total: null }, text: "2,00" },
];

test("a value that is known absent can be got wrong, but an unlabelled one can't", () => {
  const { strict, findable, fields } = scoreFields(items);
  expect(strict).toEqual({ precision: 1 / 3, recall: 1 / 4, f1: 2 / 7 });
  expect(findable).toEqual({ accuracy: 1 / 2, right: 1, count: 2 });
  expect(fields.total.strict).toEqual({ precision: 1, recall: 1 / 3, f1: 1 / 2 });
  expect(fields.shop.findable).toEqual({ accuracy: 0, right: 0, count: 0 });
});

test("`same` decides what is right", () => {
  const { fields } = scoreFields(items, { same: (a, b) => a.toLowerCase() === b.toLowerCase() });
  expect(fields.shop.strict).toEqual({ precision: 1 / 2, recall: 1, f1: 2 / 3 });
});

test("no items score zero", () => {
  expect(scoreFields([]).strict).toEqual({ precision: 0, recall: 0, f1: 0 });
});
