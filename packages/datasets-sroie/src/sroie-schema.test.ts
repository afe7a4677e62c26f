import { cleanText, fallbackSpan, splitLine } from "@kie/document";
import { expect, test } from "vitest";
import { sroieSchema } from "./sroie-schema.ts";

test.each([
  ["company", "BLUE DOOR SDN BHD (123456-X)", "BLUE DOOR SDN BHD"],
  ["company", "BLUE DOOR SDN. BHD.(CO. REG. NO: 123456-X)", "BLUE DOOR SDN. BHD."],
  ["company", "BLUE TRADING COMPANY (JM0123456-V)", "BLUE TRADING COMPANY"],
  ["company", "88 BLUE DOOR (M) S/B GST ID: 000123456789", "88 BLUE DOOR (M) S/B"],
  ["address", "1, JALAN TELUK, 81100 JOHOR. TEL: 07-1234567", "1, JALAN TELUK, 81100 JOHOR."],
  ["date", "DATE:25/12/2018 8:13", "25/12/2018"],
  ["date", "2018-03-23", "2018-03-23"],
  ["date", "MON 5 MAR 2018,", "5 MAR 2018"],
  ["date", "CASHIER", ""],
  ["total", "TOTAL:RM 1,209.00", "RM 1,209.00"],
  ["total", "$8.20*", "$8.20"],
])("%s %j is cleaned to %j", (name, text, expected) => {
  expect(cleanText(sroieSchema.fields[name], text)).toBe(expected);
});

test.each([
  ["date", "02/01/19"],
  ["total", "10.60"],
])("the fallback for %s finds %s", (name, expected) => {
  const lines = ["LOT 1-2-345", "02/01/19 10:15", "SUB TOTAL 10.00", "TOTAL 10.60", "CASH 50.00", "RETURN BY 09/01/19"];
  const words = lines.flatMap((line, row) => splitLine(line, [0, 30 * row, 200, 30 * row + 20]));
  const { start, end } = fallbackSpan({ pages: [{ width: 200, height: 200, words }] }, name, sroieSchema.fields[name]);
  expect(words.slice(start, end).map(({ text }) => text)).toEqual([expected]);
});
