import { fc, test as property } from "@fast-check/vitest";
import { expect, test } from "vitest";
import { withDecimals } from "./currency-decimals.ts";
import { parseValue, sameValue } from "./value.ts";

test.each([
  ["Acme GmbH & Co. KG", "ACME"],
  ["Kovář, spol. s r.o.", "Kovar s.r.o."],
  ["SARL Le Pont", "Le Pont S.A.S."],
  ["Wisła Sp. z o.o.", "WISŁA"],
  ["Blue-Sky, Inc.", "Blue Sky"],
])("%s and %s are one name", (a, b) => expect(sameValue("name", a, b)).toBe(true));

test.each([
  ["Acme Bau GmbH", "Acme GmbH"],
  ["Visa", "Vi"],
  ["GmbH", "AG"],
])("%s and %s are two names", (a, b) => expect(sameValue("name", a, b)).toBe(false));

test.each([
  ["USt-IdNr.: DE 123 456 788", "DE123456788"],
  ["VAT No GB 123 4567 89,", "GB123456789"],
  ["VAT NO 123456789", "123456789"],
  ["NO 999 999 999 MVA", "NO999999999MVA"],
  ["TVA FR 40 303 265 045 au capital", "FR40303265045"],
  ["UID ATU 12345675", "ATU12345675"],
  ["DIČCZ12345679", "CZ12345679"],
  ["CIF B-12.345.674", "B12345674"],
  ["CHE-123.456.788 MWST", "CHE123456788MWST"],
  ["BTW NL 0012.34.567.B.01", "NL001234567B01"],
  ["GSTIN 29ABCDE1234F1Z5", "29ABCDE1234F1Z5"],
])("the tax ID in %s is %s", (text, id) => expect(parseValue("taxId", text)).toEqual([id]));

property.prop([fc.nat(1439), fc.constantFrom("en-US", "de-DE", "fi-FI"), fc.constantFrom("short", "medium")])(
  "a time reads back from how a locale writes it",
  (minutes, locale, timeStyle) => {
    const moment = new Date(minutes * 60_000);
    const text = new Intl.DateTimeFormat(locale, { timeStyle, timeZone: "UTC" }).format(moment).replace(/\s/g, " ");
    expect(parseValue("time", `03.04.2026 ${text}`)).toEqual([moment.toISOString().slice(11, 16)]);
  },
);

test.each(["25:10", "12.04.2026", "Table 12"])("%s is no time", (text) => expect(parseValue("time", text)).toEqual([]));

property.prop([fc.integer(), fc.nat(4), fc.nat(3)])("decimals never change an amount", (units, printed, decimals) => {
  const amount = (units / 10 ** printed).toFixed(printed);
  const uniform = withDecimals(amount, decimals);
  expect(Number(uniform)).toBe(Number(amount));
  expect((uniform.split(".")[1] ?? "").length).toBeGreaterThanOrEqual(decimals);
});
