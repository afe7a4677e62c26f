import { expect, test } from "vitest";
import { csvHeader, csvRow } from "./format-csv.ts";
import { formatTable } from "./format-table.ts";
import { faultOf } from "./outcome.ts";

const schema = { fields: { shop: { type: "text" } } };
const outcome = (value, more = {}) => ({
  file: "a.jpg",
  status: "review",
  warnings: [],
  fields: { shop: { text: value, value, confidence: 0.5, status: "review", candidates: [], ...more } },
});

test.each([
  ["=1+1", "'=1+1"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ["+1", "'+1"],
  ["-1+1", "'-1+1"],
  ["-1.70", "-1.70"],
  ['a, "b"', '"a, ""b"""'],
])("%s is written to CSV as %s", (value, cell) => {
  expect(csvRow(outcome(value), schema)).toBe(`a.jpg,review,${cell},${cell},0.5,review,,\n`);
});

test("a failed file fills the same columns, and no two columns share a name", () => {
  const clashing = { fields: { status: { type: "text" } } };
  expect(csvHeader(clashing)).toBe(
    "file,status,status.value,status.text,status.confidence,status.status,warnings,error\n",
  );
  expect(csvRow({ file: "a", error: { code: "x", message: "torn" } }, clashing)).toBe("a,error,,,,,,torn\n");
});

test("a table wraps a long value whole, and passes no control codes to the terminal", () => {
  const table = formatTable(outcome(`\x1b[2J ${"x".repeat(90)} end`), 60);
  expect(table).not.toContain("\x1b");
  expect(table.match(/x/g)).toHaveLength(90);
  expect(Math.max(...table.split("\n").map((line) => line.length))).toBeLessThanOrEqual(60);
});

test("any fault names its file, and a table says that name once", () => {
  const error = faultOf(new Error("out of\n memory"), "a.jpg");
  expect(error).toEqual({ code: "internal-error", message: "a.jpg: out of memory" });
  expect(formatTable({ file: "a.jpg", error })).toBe("a.jpg  error: out of memory\n\n");
});

test("a table shows the readings of an unsettled value", () => {
  const candidates = ["1.234", "1234"].map((value) => ({ text: "1.234", value }));
  expect(formatTable(outcome(null, { text: "1.234", candidates }))).toContain("1.234 (1.234 or 1234)");
});
