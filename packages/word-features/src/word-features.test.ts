import { fc, test as property } from "@fast-check/vitest";
import { expect, test } from "vitest";
import { cents } from "./pattern.ts";
import { FEATURE_NAMES, featureCount, wordFeatures } from "./word-features.ts";

const edge = fc.integer({ min: -50, max: 150 });
const text = fc.oneof(
  fc.string({ unit: "grapheme" }),
  fc.nat(999).map((value) => (value / 100).toFixed(2)),
);
const words = fc.array(fc.record({ text, box: fc.tuple(edge, edge, edge, edge) }));

property.prop([words, fc.subarray(FEATURE_NAMES)])(
  "any words give the stated number of small features",
  (list, names) => {
    const rows = wordFeatures({ width: 100, height: 100, words: list }, names);
    expect(rows.map((row) => row.length)).toEqual(list.map(() => featureCount(names)));
    expect(rows.flat().filter((value) => !(Math.abs(value) <= 2))).toEqual([]);
  },
);

test.each([
  ["9.00", 900],
  ["RM1,234.50", 123450],
  ["2.016,00€", 201600],
  [".50", 50],
  ["12.05.2020", undefined],
  ["6.00%", undefined],
  ["1,234", undefined],
])("%s holds %s hundredths", (word, expected) => expect(cents(word)).toBe(expected));

const column = (texts, scale = 1, margin = 0) => ({
  width: 999,
  height: 999,
  words: texts.map((word, row) => ({
    text: word,
    box: [0, 20 * row, 10 * word.length, 20 * row + 10].map((at) => margin + scale * at),
  })),
});

test("amounts are known by their sums, payments and roundings", () => {
  const texts = ["10.00", "0.62", "10.62", "10.60", "50.00", "39.40"];
  const rows = wordFeatures(column(texts), ["amounts"]);
  const having = (feature) => texts.filter((_, word) => rows[word][feature]).join(" ");
  const [largest, follows, paidFor, paid, change, unrounded, rounded] = [0, 9, 10, 11, 12, 13, 14].map(having);
  expect([largest, paid, change]).toEqual(["50.00", "50.00", "39.40"]);
  expect([follows, unrounded, paidFor, rounded]).toEqual(["10.62", "10.62", "10.60", "10.60"]);
});

test("layout doesn't change with margins or resolution", () => {
  const texts = ["Shop", "Tea", "Total"];
  expect(wordFeatures(column(texts, 4, 64), ["layout"])).toEqual(wordFeatures(column(texts), ["layout"]));
});
