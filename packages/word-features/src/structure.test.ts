import { fc, test as property } from "@fast-check/vitest";
import { layOutText } from "@kie/document";
import { expect, test } from "vitest";
import { CONTEXT_NAMES, contextWords, findHeadings, pageStructure, wordFeatures, wordPattern } from "./index.ts";
import { nearestInColumn } from "./skyline.ts";

const [page] = layOutText(
  [
    "Acme Ltd               Invoice 17",
    "1 Mill Road",
    "",
    "",
    "Item        Count      Price      Amount",
    "Paper           3       4.50       13.50",
    "Ink             2     600.00    1 200.00",
    "                      Net       1 213.50",
    "                      VAT 20 %    242.70",
    "                      Total     1 456.20",
    "",
    "Issued 3 March 2026, due 20/04/2026",
  ].join("\n"),
).pages;
const structure = pageStructure(page);
const textOf = (indices) => indices.map((index) => page.words[index]?.text).join(" ");
const at = (text) => page.words.findIndex((word) => word.text === text);
const having = (name, column = 0) =>
  textOf(wordFeatures(page, [name]).flatMap((row, word) => (row[column] === 1 ? [word] : [])));

test("lines run across columns, and phrases and blocks don't", () => {
  const { lines, phrases, blocks } = structure;
  expect([lines, phrases, blocks].map(({ members }) => textOf(members[0]))).toEqual([
    "Acme Ltd Invoice 17",
    "Acme Ltd",
    "Acme Ltd 1 Mill Road",
  ]);
});

test("a word's context is its frame and the closest words of the lines around it", () => {
  const contextOf = (text) => CONTEXT_NAMES.map((name) => page.words[contextWords(structure, name)[at(text)]]?.text);
  expect(contextOf("4.50")).toEqual(["3", "13.50", "Price", "600.00", "Price", "600.00"]);
  expect(contextOf("Acme").slice(0, 3)).toEqual([undefined, "Ltd", undefined]);
});

test("headings are found past the numbers between", () => {
  const { column, row } = findHeadings(structure);
  const { members, of } = structure.phrases;
  expect([column, row].map((headings) => textOf(members[headings[of[at("200.00")]]]))).toEqual(["Amount", "Ink"]);
});

test("sums and products are found along rows and down columns", () => {
  expect(having("isSum")).toBe("1 213.50 1 456.20");
  expect(having("isTerm")).toBe("13.50 1 200.00 1 213.50 242.70");
  expect(having("isProduct")).toBe("13.50 1 200.00");
  expect(having("isFactor")).toBe("3 4.50 2 600.00");
});

test("gross, net, tax and rate are told apart wherever they stand", () => {
  expect([8, 9, 10, 13].map((column) => having("totals", column))).toEqual(["1 456.20", "1 213.50", "242.70", "20"]);
});

test("the earliest and the latest date are marked, whatever their spelling", () => {
  expect([2, 3].map((column) => having("dates", column))).toEqual(["3 March 2026,", "20/04/2026"]);
});

test("a title is taller than the other words", () => {
  const words = [30, 10, 10].map((height, row) => ({ text: "a", box: [0, 40 * row, 20, 40 * row + height] }));
  expect(wordFeatures({ width: 99, height: 199, words }, ["isTitle"]).flat()).toEqual([1, 0, 0]);
});

test.each([
  ["Fa-12/Ö", "Cc-dd/C"],
  ["a.b@example.org", "<EMAIL>"],
  ["www.example.org", "<URL>"],
])("the pattern of %s is %s", (text, expected) => expect(wordPattern(text)).toBe(expected));

const rowOfBoxes = fc.uniqueArray(fc.nat(19), { maxLength: 8 }).map((cuts) => cuts.sort((a, b) => a - b));

property.prop([fc.array(rowOfBoxes, { maxLength: 8 })])("the box above is the one that a full search finds", (rows) => {
  const placed = rows.flatMap((cuts, row) =>
    cuts.slice(1).map((cut, at) => ({ row, box: [10 * cuts[at] + 2, row, 10 * cut - 2, row + 1] })),
  );
  const lines = rows.map((_, row) => [...placed.keys()].filter((index) => placed[index].row === row));
  const boxes = placed.map(({ box }) => box);
  const nearest = nearestInColumn(boxes, lines);
  placed.forEach(({ row, box }, index) => {
    const above = placed.filter((other) => other.row < row && other.box[0] < box[2] && box[0] < other.box[2]);
    expect(placed[nearest[index]]?.row).toBe(above.at(-1)?.row);
  });
});
