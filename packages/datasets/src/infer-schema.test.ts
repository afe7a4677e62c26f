import { expect, test } from "vitest";
import { inferSchema } from "./infer-schema.ts";

test.each([
  ["paid", [12.5, 30, null], "amount"],
  ["paid", ["$12.50", "1.680,00"], "amount"],
  ["totAmt", [2016, 30], "amount"],
  ["number", [1719, 1720], "identifier"],
  ["number", ["200115", "200116"], "identifier"],
  ["number", ["F-17", "DE12 3456 7890"], "identifier"],
  ["taxNumber", ["004512", "991200"], "identifier"],
  ["issued", ["2020-12-18", "October 21, 1979", "03/04/26"], "date"],
  ["unit", ["EUR", "USD"], "currency"],
  ["address", ["12 Mill Lane", "Hauptstraße 5"], "text"],
  ["note", [null], "text"],
])("%s with %j is %s", (name, values, type) => {
  expect(inferSchema(values.map((value) => ({ fields: { [name]: value } })))).toEqual({ fields: { [name]: { type } } });
});
