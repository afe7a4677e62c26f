import { fc, test } from "@fast-check/vitest";
import { expect, it } from "vitest";
import { Random } from "../random.ts";
import { evaluate, parseFormula, roundTo } from "./formula.ts";

const run = (source, seed = 0) =>
  evaluate(parseFormula(source), (name) => ({ x: 7, net: 200 })[name], new Random(seed));

const { expression } = fc.letrec((tie) => ({
  expression: fc.oneof(
    { maxDepth: 4 },
    fc.oneof(fc.nat(99).map(String), fc.constantFrom("x", "2.5", "-3")),
    fc.tuple(tie("expression"), fc.constantFrom(..."+-*/"), tie("expression")).map((parts) => parts.join(" ")),
    tie("expression").map((inner) => `(${inner})`),
  ),
}));

test.prop([expression])("a formula has the value that JavaScript gives it", (source) => {
  const expected = new Function("x", `return ${source}`)(7);
  expect(run(source) + 0).toBe(expected + 0);
});

test.prop([fc.nat()])("a range binds tighter than a product, and takes percentages", (seed) => {
  const value = run("net * 5%..10% + 1", seed);
  expect(value).toBeGreaterThanOrEqual(11);
  expect(value).toBeLessThanOrEqual(21);
});

test.prop([fc.integer({ min: -1e9, max: 1e9 })])("rounding agrees with whole numbers' arithmetic", (mills) => {
  const cents = Math.sign(mills) * Math.floor((Math.abs(mills) + 5) / 10);
  expect(roundTo(mills / 1000, 2)).toBe(cents / 100 + 0);
});

it.each(["", "1 +", "(1", "1 2", "round(1", "(1, 2)", "FV/{300}"])("%j is refused", (source) => {
  expect(() => parseFormula(source)).toThrow(/can't be read/);
});
