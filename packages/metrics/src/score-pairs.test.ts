import { expect, test } from "vitest";
import { scorePairs } from "./score-pairs.ts";

test("a pair counts as often as both sides have it, within its own document", () => {
  const [one, two, tea] = [
    ["count", "1"],
    ["count", "2"],
    ["name", "tea"],
  ];
  const { micro, fields } = scorePairs([
    { truth: [one, one, tea], predicted: [one, two, tea, tea] },
    { truth: [two], predicted: [] },
  ]);
  expect(micro).toEqual({ precision: 2 / 4, recall: 2 / 4, f1: 2 / 4 });
  expect(fields.count).toEqual({ precision: 1 / 2, recall: 1 / 3, f1: 2 / 5 });
  expect(fields.name).toEqual({ precision: 1 / 2, recall: 1, f1: 2 / 3 });
});
