import { layOutText } from "@kie/document";
import { expect, test } from "vitest";
import { wholePage } from "./codec.ts";
import { decodeNgrams } from "./decode.ts";
import { drawSample } from "./draw-sample.ts";
import { createNgramClassifier, outOfReach, PRESETS, pagesInBatch } from "./index.ts";

const [page] = layOutText("a b c d e f     g\nh i\nj k l m n o p q r").pages;
const textOf = ({ start, end }) =>
  page.words
    .slice(start, end)
    .map(({ text }) => text)
    .join("");

test("n-grams stay within a line, and a whole phrase is one however long", () => {
  const from = (preset, start) =>
    wholePage(page, PRESETS[preset].settings)
      .ngrams.filter((ngram) => ngram.start === start)
      .map(textOf);
  expect(from("paper", 0)).toEqual(["a", "ab", "abc", "abcd"]);
  expect(from("quick", 0)).toEqual(["a", "ab", "abc", "abcd", "abcdef"]);
  expect(from("quick", 5)).toEqual(["f", "fg"]);
});

test("each labelled n-gram comes with five others, as in the paper", () => {
  const { settings } = PRESETS.paper;
  const spans = [
    { field: "x", page: 0, start: 1, end: 3 },
    { field: "y", page: 0, start: 7, end: 8 },
  ];
  const { sample, spans: rows } = drawSample(wholePage(page, settings), spans, settings.negatives, () => 0.4);
  expect(new Set(sample.ngrams.map(textOf)).size).toBe(12);
  expect(rows.map(({ start }) => textOf(sample.ngrams[start]))).toEqual(["bc", "h"]);
});

test("the paper's network: two layers of 600, and two pages of eight fields to its batch of 96", () => {
  const { settings } = PRESETS.paper;
  const { parameters } = createNgramClassifier({ settings, fields: ["x"] });
  expect(parameters.find(({ name }) => name === "combiner.1.weight").shape).toEqual([600, 600]);
  expect(pagesInBatch([{ spans: Array(8) }], settings)).toBe(2);
});

test("overlapping n-grams share their probability, and others keep theirs", () => {
  const ngrams = [
    { page: 0, start: 0, end: 2 },
    { page: 0, start: 1, end: 2 },
    { page: 0, start: 2, end: 3 },
  ];
  const scores = [1, 6, 1, 3, 1, 9].map(Math.log);
  expect(decodeNgrams(scores, ngrams, ["x"]).map(({ probability }) => probability.toFixed(2))).toEqual([
    "0.60",
    "0.30",
    "0.90",
  ]);
});

test("a field whose values wrap is out of reach", () => {
  const spans = [
    { field: "short", page: 0, start: 0, end: 2 },
    { field: "wrapped", page: 0, start: 7, end: 10 },
  ];
  expect(outOfReach([{ document: { pages: [page] }, spans }], PRESETS.quick.settings)).toEqual(["wrapped"]);
});
