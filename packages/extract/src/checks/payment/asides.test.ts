import { expect, it } from "vitest";
import { billSchema, calibration, marked } from "../../../fixtures/marked.js";
import { resolveDocument } from "../../index.ts";

const schema = {
  ...billSchema,
  fields: { ...billSchema.fields, currency: { type: "currency" } },
  payment: { total: "total", due: "due" },
};
const resolve = (...pages) => resolveDocument(...marked(...pages), schema, { calibration });
const TOTALS = "[net 100.00]\n[tax 19.00]\nTotal [total 119.00] [currency EUR]\n";

it.each([
  ["a discount offer", "119.00", `${TOTALS}Within 10 days with 2% off: [due:0.8 116.62]`],
  ["the discount itself", "119.00", `${TOTALS}Within 10 days take off 2%, or [paid:0.8 2.38]`],
  ["a second currency", "119.00", `${TOTALS}\nThat is [due:0.6 112.40] CHF`],
  ["a sum that is carried forward", "119.00", "[number A-1]\nCarried [total:0.85 60.00]", `Carried 60.00\n${TOTALS}`],
  ["a rounding line", "1211.00", "[net 1000.25]\n[tax 210.05]\nRounding [paid:0.4 0.70]\nTotal [total 1211.00]"],
  ["a rounded amount due", "1211.00", "Total [total 1210.30]\nRounding 0.70\nTo pay [due 1211.00]"],
])("%s is no cause for doubt", (_, sum, ...pages) => {
  const { status, fields } = resolve(...pages);
  expect([status, (fields.due ?? fields.total).value]).toEqual(["accepted", sum]);
});

it.each([
  ["a difference that no line shows", "[net 1000.25]\n[tax 210.05]\nTotal [total 1211.00]"],
  ["a smaller sum with no rate by it", `${TOTALS}To pay [due:0.8 116.62]`],
])("%s still is", (_, page) => expect(resolve(page).status).toBe("review"));
