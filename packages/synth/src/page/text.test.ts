import { expect, test } from "vitest";
import { tokensOf } from "./text.ts";

const sign = { text: "$", field: "currency", alone: true };
const total = { text: "12.50", field: "total" };
const labelled = (text) => tokensOf(text).map(({ text, label }) => [text, label]);

test("a sign labels a word only where it stands alone", () => {
  expect(labelled([sign, total])).toEqual([["$12.50", "total"]]);
  expect(labelled([sign, "3.00"])).toEqual([["$3.00", undefined]]);
  expect(labelled(["Due (", sign, "): ", total])).toEqual([
    ["Due", undefined],
    ["($):", "currency"],
    ["12.50", "total"],
  ]);
});

test("a field labels all of its words, glued or not", () => {
  expect(labelled(["Date:", { text: "3 May", field: "date" }, " 12:00"])).toEqual([
    ["Date:3", "date"],
    ["May", "date"],
    ["12:00", undefined],
  ]);
});
