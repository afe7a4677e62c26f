import { fc, test as property } from "@fast-check/vitest";
import { layOutText } from "@kie/document";
import { tensorOps, Weights } from "@kie/nn";
import { pageStructure } from "@kie/word-features";
import * as tf from "@tensorflow/tfjs";
import { expect, test } from "vitest";
import {
  crfLoss,
  decodeSpans,
  encodeSpellings,
  encodeSurroundings,
  labelPages,
  rowOf,
  sequenceTargets,
  tagSet,
  tagTargets,
} from "./index.ts";

const pageOf = (length) => ({ words: Array(length).fill({ text: "a" }) });
const separate = tagSet("separate", ["total", "due"]);

function lossOf(examples, scores, tags = separate) {
  const pages = examples.flatMap((example) => labelPages(example, tags));
  const outputs = { emissions: tf.tensor(scores), transitions: tf.zeros([tags.count, tags.count]) };
  const targets = { ...tagTargets(pages, tags), ...sequenceTargets(pages, tags) };
  return crfLoss(tensorOps(new Weights([])), outputs, targets, tags).arraySync();
}

test("separate chains let one word state two fields", () => {
  const data = Float32Array.from([9, 0, 0, 9, 0, 0, 0, 9, 0, 0, 9, 0]);
  const spans = decodeSpans({ emissions: { data, shape: [2, 6] } }, { pages: [pageOf(2)] }, separate);
  expect(spans.map(({ field, start, end }) => [field, start, end])).toEqual([
    ["total", 1, 2],
    ["due", 1, 2],
  ]);
});

const scores = fc.array(fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 6, maxLength: 6 }), {
  minLength: 5,
  maxLength: 5,
});

property.prop([scores], { numRuns: 20 })("separate chains lose as much as a model for each field would", (rows) => {
  const spans = [
    { field: "total", page: 0, start: 0, end: 2 },
    { field: "due", page: 0, start: 1, end: 2 },
    { field: "due", page: 1, start: 2, end: 3 },
  ];
  const document = { pages: [pageOf(2), pageOf(3)] };
  const alone = ["total", "due"].map((field, chain) =>
    lossOf(
      [{ document, spans: spans.filter((span) => span.field === field), unlabelled: [] }],
      rows.map((row) => row.slice(3 * chain, 3 * chain + 3)),
      tagSet("bio", [field]),
    ),
  );
  expect(lossOf([{ document, spans, unlabelled: [] }], rows)).toBeCloseTo(alone[0] + alone[1], 4);
});

test("an unlabelled field costs nothing, whatever is predicted for it", () => {
  const example = (unlabelled) => [{ document: { pages: [pageOf(1)] }, spans: [], unlabelled }];
  const sure = [[30, 0, 0, 0, 30, 0]];
  expect([["due"], []].map((unlabelled) => Math.round(Math.abs(lossOf(example(unlabelled), sure))))).toEqual([0, 30]);
});

test("a spelling's row is MurmurHash3's, on which stored models depend", () => {
  expect(rowOf("hello", 2 ** 32)).toBe(0x248bfa47);
});

test("spellings ignore letter case, accents and the digits' values, but for the pattern", () => {
  const rowsOf = (text) => [...encodeSpellings([text], 8192).spellingRows.data];
  expect(rowsOf("ALICI-17").slice(1)).toEqual(rowsOf("alıcı-2026").slice(1));
  expect(rowsOf("ALICI")[0]).not.toBe(rowsOf("alıcı")[0]);
});

test("no word of a batch is linked to another page", () => {
  const [structure] = layOutText("Total   9.00\nCash    9.00").pages.map(pageStructure);
  const { nearWords, repeats } = encodeSurroundings([structure, structure]);
  expect([...nearWords.data.subarray(16, 20)]).toEqual([0, 6, 0, 7]);
  expect([...repeats.data]).toEqual([0, 1, 2, 1, 3, 4, 5, 4]);
});
