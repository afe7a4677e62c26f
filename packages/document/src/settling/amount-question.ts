import currencyCodes from "currency-codes";
import { type AmountReading, amountReadings } from "../values/amount.ts";
import { currenciesSigned, findCurrencies } from "../values/currency.ts";
import { minorUnits } from "../values/currency-decimals.ts";
import type { Evidence } from "./evidence.ts";
import type { Clue, Question } from "./narrow.ts";

/** Cents that ISO 4217 lists may be out of use, as the rupiah's and the forint's are. */
const hasNoCents = (currency: string) =>
  minorUnits(currency) === 0 ||
  ["COP", "HUF", "IDR"].includes(currency) ||
  (minorUnits(currency) === 2 &&
    new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions().maximumFractionDigits === 0);

const hasThousandths = (currency: string) => minorUnits(currency) === 3;
const REGIONS_WITH_THOUSANDTHS = currencyCodes
  .codes()
  .filter(hasThousandths)
  .map((code) => code.slice(0, 2));
/** Their `$` doesn't tell that there are no cents, and their programs group thousands with either mark. */
const REGIONS_WITH_WHOLE_PESOS = ["CL", "CO"];

export function amountQuestion(text: string, evidence: Evidence): Question<AmountReading> {
  const isWhole = ({ value }: AmountReading) => !value.includes(".");
  const isIn = (test: (currency: string) => boolean) => {
    const own = findCurrencies(text).map(currenciesSigned);
    const codes = (own.length > 0 ? own : evidence.currencies()).flat();
    return codes.length > 0 && codes.every(test);
  };
  const readings = amountReadings(text);
  const isRepeated: Clue<AmountReading> = (reading) =>
    isWhole(reading) && evidence.magnitudes().has(Math.abs(Number(reading.value)));
  const decimalMarks = () =>
    [...evidence.decimals()].map(
      (shown): Clue<AmountReading> =>
        ({ decimal }) =>
          decimal === shown,
    );
  return {
    readings,
    clues: [
      () => (isIn(hasNoCents) ? [isWhole] : []),
      // Beside a price of 1,000.00, an exact `1.000` may well be a quantity of one, so the two clues cancel out.
      () =>
        readings.some(isRepeated)
          ? [isRepeated, ...(evidence.isExact() && evidence.decimals().size === 1 ? decimalMarks() : [])]
          : [],
      decimalMarks,
      // Dinars are printed with all three decimals, after either mark.
      () => (isIn(hasThousandths) ? [(reading) => !isWhole(reading)] : []),
    ],
    // English is written where 1.234 is a thousand too.
    followsLanguage: isWhole,
    fits(reading, { region = "", decimals }) {
      if (REGIONS_WITH_WHOLE_PESOS.includes(region)) return isWhole(reading);
      return REGIONS_WITH_THOUSANDTHS.includes(region) ? !isWhole(reading) : decimals.includes(reading.decimal ?? "");
    },
  };
}
