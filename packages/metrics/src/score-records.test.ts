import { fc, test } from "@fast-check/vitest";
import { expect } from "vitest";
import { bestPairs } from "./best-pairs.ts";
import { scoreRecords } from "./score-records.ts";

const bruteForce = ([row, ...rest], free) =>
  row
    ? Math.max(
        bruteForce(rest, free),
        ...free.map(
          (column) =>
            row[column] +
            bruteForce(
              rest,
              free.filter((other) => other !== column),
            ),
        ),
      )
    : 0;
const matrix = fc
  .nat(5)
  .chain((width) => fc.array(fc.array(fc.nat(4), { minLength: width, maxLength: width }), { maxLength: 5 }));

test.prop([matrix])("pairs weigh as much as the best of all pairings, and use no column twice", (weights) => {
  const pairs = bestPairs(weights);
  const used = pairs.filter((column) => column >= 0);
  expect(new Set(used).size).toBe(used.length);
  expect(pairs.reduce((sum, column, row) => sum + (weights[row][column] ?? 0), 0)).toBe(
    bruteForce(weights, [...(weights[0] ?? []).keys()]),
  );
});

const tea = { name: "Tea", amount: "4.00" };
const jam = { name: "Jam", amount: "3.00" };

test("a record is right only if all its values are, in any order, and only once", () => {
  const scores = scoreRecords([{ truth: [tea, jam], predicted: [{ ...jam, amount: "8.00" }, tea, tea] }]);
  expect(scores.records).toEqual({ precision: 1 / 3, recall: 1 / 2, f1: 2 / 5 });
  expect(scores.fields).toMatchObject({ name: { f1: 4 / 5 }, amount: { f1: 2 / 5 } });
  expect(scores.macro.f1).toBeCloseTo(3 / 5);
});

test("a value in another record is wrong", () => {
  const swapped = [
    { ...tea, amount: jam.amount },
    { ...jam, amount: tea.amount },
  ];
  expect(scoreRecords([{ truth: [tea, jam], predicted: swapped }])).toMatchObject({
    records: { f1: 0 },
    micro: { f1: 1 / 2 },
  });
});

test("a missing key is not scored, but null and an empty list are absent", () => {
  const score = (truth) => scoreRecords([{ truth, predicted: [tea] }]);
  expect(score([{ name: "Tea" }]).records.f1).toBe(1);
  expect(score([{ name: "Tea", amount: null }])).toMatchObject({ records: { f1: 0 }, micro: { precision: 1 / 2 } });
  expect(Object.keys(score([]).fields)).toEqual(["name", "amount"]);
});
