import { parseAmount, parseCurrency, parseDate } from "@kie/document";
import { expect, test } from "vitest";
import { alternatives } from "../expand.ts";
import { PLACES } from "../locales/places.ts";
import { Random } from "../random.ts";
import { compose } from "./compose.ts";

const receipts = Array.from({ length: 1500 }, (_, index) => compose(new Random(1, index)));
const sum = (entries) => entries.reduce((total, { amount }) => total + amount, 0);
const labelled = ({ sheet }, field) => sheet.words.filter(({ label }) => label === field).map(({ text }) => text);
const minorUnits = (text, { shop }) =>
  parseAmount(text).map((value) => Math.round(Number(value) * 10 ** (shop.country.decimals ?? 2)));

test("every sale adds up", () => {
  for (const { sale } of receipts) {
    const { items, discount, service, taxes, taxAdded, rounding, total, tip, payments, change } = sale;
    expect(sum(items) - discount + service + (taxAdded ? sum(taxes) : 0) + rounding).toBe(total);
    expect([total > 0, change >= 0]).toEqual([true, true]);
    if (payments.length > 0) expect(sum(payments) - change).toBe(total + tip);
    for (const { price, quantity, amount } of items) expect(Math.abs(price * quantity - amount)).toBeLessThan(0.51);
    for (const { net, rate, amount } of taxes) expect(Math.abs((net * rate) / 100 - amount)).toBeLessThan(0.7);
  }
});

test("the printed values read back as the sale's", () => {
  for (const receipt of receipts) {
    const { fields, sale, moment, shop } = receipt;
    expect(minorUnits(fields.total, receipt), fields.total).toContain(sale.total);
    if (fields.tax) expect(minorUnits(fields.tax, receipt), fields.tax).toContain(sale.tax);
    if (fields.date) expect(parseDate(fields.date), fields.date).toContain(new Date(moment).toISOString().slice(0, 10));
    // A lone P is a peso only to those who know where they are.
    if (fields.currency && fields.currency !== "P") {
      expect(parseCurrency(fields.currency), fields.currency).toContain(shop.country.currency);
    }
  }
});

test("the hidden amounts read back as the sale's", () => {
  for (const receipt of receipts) {
    const { fields, sale } = receipt;
    const amounts = { discount: sale.discount, surcharge: sale.service, tip: sale.tip, change: sale.change };
    for (const [field, amount] of Object.entries(amounts).filter(([name]) => fields[name])) {
      expect(minorUnits(fields[field], receipt), `${field} ${fields[field]}`).toContain(amount);
    }
  }
});

test("the items read back as the sale's, and the time as its moment", () => {
  for (let index = 0; index < 400; index++) {
    const receipt = compose(new Random(2, index), { whole: true });
    const { groups, sale, shop, fields, moment } = receipt;
    expect(groups.items).toHaveLength(shop.kind === "card" ? 0 : sale.items.length);
    for (const [at, { amount, description }] of groups.items.entries()) {
      expect(minorUnits(amount, receipt)).toContain(sale.items[at].amount);
      expect(labelled(receipt, "items.description").join(" ")).toContain(description.trim());
    }
    if (fields.time) expect(Number(fields.time.match(/\d+/g)[1])).toBe(new Date(moment).getUTCMinutes());
  }
});

test("words carry a label if and only if the field has a value, and they spell it", () => {
  for (const receipt of receipts) {
    for (const field of ["company", "date", "address", "total", "tax"]) {
      const text = labelled(receipt, field).join(" ");
      if (receipt.fields[field]) expect(text).toContain(receipt.fields[field]);
      else expect(text).toBe("");
    }
    for (const text of labelled(receipt, "currency")) expect(text).not.toMatch(/\d/);
  }
});

test("every word labelled as the total or tax holds that amount's digits", () => {
  for (const receipt of receipts) {
    for (const field of ["total", "tax"].filter((name) => receipt.fields[name])) {
      const digits = (text) => text.replace(/\D/g, "");
      expect(digits(labelled(receipt, field).join(""))).toMatch(new RegExp(`^(${digits(receipt.fields[field])})+$`));
    }
  }
});

test("a receipt with no currency prints no sign, and none prints a pattern's marks", () => {
  for (const { sheet, fields } of receipts) {
    const text = sheet.words.map((word) => word.text).join(" ");
    if (fields.currency === null) expect(text).not.toMatch(/\p{Sc}|\b(EUR|USD|CHF|GBP)\b/u);
    expect(text).not.toMatch(/[{}[\]|~^<>;]|undefined|NaN\b|object/);
  }
});

test("tax is left unlabelled only where several rates are printed without their sum", () => {
  const unlabelled = receipts.filter(({ fields }) => !("tax" in fields));
  expect(unlabelled.length).toBeGreaterThan(20);
  expect(unlabelled.filter(({ sale }) => sale.taxes.length < 2)).toEqual([]);
});

test("all countries and kinds appear, and each optional field is sometimes absent", () => {
  expect(new Set(receipts.map(({ shop }) => shop.country.key))).toEqual(
    new Set(PLACES.filter(({ weight }) => weight > 0).map(({ key }) => key)),
  );
  expect(new Set(receipts.map(({ shop }) => shop.kind)).size).toBe(8);
  for (const field of ["company", "date", "address", "tax", "currency"]) {
    const share = receipts.filter(({ fields }) => fields[field] === null).length / receipts.length;
    expect([field, share > 0.01, share < 0.4]).toEqual([field, true, true]);
  }
});

test("the brackets of every phrase are balanced", () => {
  const patterns = PLACES.flatMap(({ language, wording }) => [language.receipt, language.invoice, wording]).flatMap(
    (some) => Object.values(some ?? {}),
  );
  expect(patterns.flatMap(alternatives).filter((text) => text.split("[").length !== text.split("]").length)).toEqual(
    [],
  );
});
