import { fc, test } from "@fast-check/vitest";
import { expect } from "vitest";
import { mcnemar } from "./mcnemar.ts";

function split(onlyFirst, onlySecond) {
  const first = [...Array(onlyFirst).fill(true), ...Array(onlySecond).fill(false)];
  return mcnemar([...first, true, false], [...first.map((right) => !right), true, false]);
}

test.prop([fc.nat(6), fc.nat(6)])("p is the share of coin tosses that are at least as uneven", (a, b) => {
  const heads = Array.from({ length: 2 ** (a + b) }, (_, tosses) => tosses.toString(2).replaceAll("0", "").length);
  const uneven = heads.filter((count) => Math.abs(2 * count - a - b) >= Math.abs(a - b));
  expect(split(a, b)).toEqual({ onlyFirst: a, onlySecond: b, p: expect.closeTo(uneven.length / heads.length, 10) });
});

test("large counts agree with the normal approximation", () => {
  // With continuity correction, z = (197 - 1) / 100 = 1.96.
  expect(split(5098, 4901).p).toBeCloseTo(0.05, 3);
});

test("lists of different lengths are refused", () => {
  expect(() => mcnemar([true], [])).toThrow(RangeError);
});
