import { fc, test } from "@fast-check/vitest";
import { expect, it } from "vitest";
import { formatNumber, parseNumberFormat } from "./number-format.ts";
import { parsePattern } from "./pattern.ts";

const signs = fc.string({ unit: fc.constantFrom(..."[]{}<>|~^\\+:-ab 1$"), minLength: 1 });

test.prop([signs])("any text stands for itself once its signs are escaped", (text) => {
  expect(parsePattern(text.replace(/[^\w ]/g, "\\$&"), { list: true })).toEqual([{ kind: "text", text }]);
});

test.prop([signs, fc.boolean()])("any text is a pattern or a syntax error", (text, list) => {
  try {
    expect(parsePattern(text, { list })).toBeInstanceOf(Array);
  } catch (error) {
    expect(error).toBeInstanceOf(SyntaxError);
  }
});

test("a bare bar is a choice only in a list, and a bare angle bracket is text", () => {
  expect(parsePattern("a | <5 kg>")).toEqual([{ kind: "text", text: "a | <5 kg>" }]);
  expect(parsePattern("a|", { list: true })).toEqual([
    { kind: "choice", options: [[{ kind: "text", text: "a" }], []] },
  ]);
});

it.each(["[a|b", "a]", "{total", "<docType Invoice", "[<docType a|b]>", "{a * 2}"])("%j is refused", (source) => {
  expect(() => parsePattern(source)).toThrow(SyntaxError);
});

test.prop([fc.integer({ min: -1e10, max: 1e10 }), fc.constantFrom("en-US", "de-DE", "en-IN", "cs-CZ"), fc.nat(3)])(
  "a format that is read from a sample writes numbers as Intl does",
  (whole, locale, decimals) => {
    const { format } = new Intl.NumberFormat(locale, {
      minimumFractionDigits: decimals,
      maximumFractionDigits: decimals,
    });
    const value = whole / 10 ** decimals;
    expect(formatNumber(value, parseNumberFormat(format(123456.789)))).toBe(format(value));
  },
);
