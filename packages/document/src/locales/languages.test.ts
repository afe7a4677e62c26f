import { expect, test } from "vitest";
import { createSettler, splitLine } from "../index.ts";
import { findDates, parseDate } from "../values/date.ts";
import { LANGUAGES } from "./languages.ts";

function settle(type, text, ...others) {
  const words = [text, ...others].flatMap((line, row) =>
    splitLine(line, [0, row * 20, line.length * 8, row * 20 + 14]),
  );
  return createSettler({ pages: [{ width: 900, height: 900, words }] })(type, text).value;
}

test.each(LANGUAGES.map(({ code }) => code))("dates that Intl spells in %s are read back", (code) => {
  for (const month of ["long", "short"]) {
    const format = new Intl.DateTimeFormat(code, { day: "numeric", month, year: "numeric", timeZone: "UTC" });
    for (let index = 0; index < 12; index++) {
      const date = new Date(Date.UTC(2021, index, 13 + index));
      expect(parseDate(format.format(date)), format.format(date)).toEqual([date.toISOString().slice(0, 10)]);
    }
  }
});

test.each([
  ["date", "2017. 03. 12.", [], "2017-03-12"],
  ["date", "12. 3. 2017", ["Celkem s DPH"], "2017-03-12"],
  ["date", "3 de março de 2021", [], "2021-03-03"],
  ["date", "05.03.2021r.", ["Sprzedawca"], "2021-03-05"],
  ["date", "5 mar 2021", [], "2021-03-05"],
  ["amount", "13.400 Ft", [], "13400"],
  ["amount", "13.400", ["Fizetendő 13.400 Ft"], "13400"],
  ["amount", "1 234,- Kč", [], "1234"],
  ["amount", "1 234,50 zł", [], "1234.50"],
  ["amount", "R$ 1.234,50", [], "1234.50"],
  ["amount", "$ 118,300", ["NIT 900.123.456-8"], "118300"],
  ["amount", "$ 118.300", ["R.U.T.: 76.123.456-0"], "118300"],
  ["currency", "lei", [], "RON"],
  ["currency", "kr", [], null],
  ["currency", "kr", ["Moms 25%", "Org.nr 556123-4567"], "SEK"],
  ["currency", "kr", ["Moms 25%", "CVR 12345678"], "DKK"],
  ["currency", "kr", ["Herav mva 25%"], "NOK"],
  ["currency", "$", ["IVA 21%", "CUIT 30-12345678-1"], "ARS"],
  ["currency", "$", ["IVA 16%", "RFC ABC010101AB1"], "MXN"],
])("the %s %s beside %j is %s", (type, text, others, value) => {
  expect(settle(type, text, ...others)).toBe(value);
});

test("a Hungarian date is found in a line, and the start of a Czech month is no month", () => {
  expect(findDates("Kelt: 2017. március 12. Budapest")).toEqual(["2017. március 12"]);
  expect(parseDate("2 pro 2020")).toEqual([]);
});
