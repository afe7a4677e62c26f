import { fc, test } from "@fast-check/vitest";
import { expect } from "vitest";
import { splitValidation } from "./split-validation.ts";

const examples = (count) => Array.from({ length: count }, (_, i) => ({ id: `doc-${i}` }));

test.prop([fc.integer({ min: 2, max: 60 }), fc.nat(99), fc.nat()])(
  "each example goes to one part, whatever their order, and neither part is empty",
  (count, percent, seed) => {
    const [all, options] = [examples(count), { share: (percent + 0.5) / 100, seed }];
    const { train, validation } = splitValidation(all, options);
    expect(train.length + validation.length).toBe(count);
    expect(new Set([...train, ...validation])).toEqual(new Set(all));
    expect(Math.min(train.length, validation.length)).toBeGreaterThan(0);
    expect(splitValidation(all.toReversed(), options).validation).toEqual(validation.toReversed());
  },
);

test("the share sets the size, and the seed the choice", () => {
  const [first, second] = [1, 2].map((seed) => splitValidation(examples(50), { share: 0.2, seed }).validation);
  expect(first).toHaveLength(10);
  expect(second).not.toEqual(first);
});

test("a lone example is kept for training", () => {
  expect(splitValidation(examples(1))).toEqual({ train: examples(1), validation: [] });
});
