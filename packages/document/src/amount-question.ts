import { type AmountReading, amountReadings } from "./amount.ts";
import { currenciesSigned, findCurrencies } from "./currency.ts";
import type { Evidence } from "./evidence.ts";
import type { Question } from "./narrow.ts";

/** The rupiah has cents in name only. */
const hasNoCents = (currency: string) =>
  currency === "IDR" ||
  new Intl.NumberFormat("en", { style: "currency", currency }).resolvedOptions().maximumFractionDigits === 0;

export function amountQuestion(text: string, evidence: Evidence): Question<AmountReading> {
  const isWhole = ({ value }: AmountReading) => !value.includes(".");
  const inWholeUnits = () => {
    const own = findCurrencies(text).map(currenciesSigned);
    const codes = (own.length > 0 ? own : evidence.currencies()).flat();
    return codes.length > 0 && codes.every(hasNoCents);
  };
  return {
    readings: amountReadings(text),
    clues: [
      () => [(reading) => isWhole(reading) && evidence.magnitudes().has(Math.abs(Number(reading.value)))],
      () => (inWholeUnits() ? [isWhole] : []),
      () =>
        [...evidence.decimals()].map(
          (shown) =>
            ({ decimal }) =>
              decimal === shown,
        ),
    ],
    // English is written where 1.234 is a thousand too.
    followsLanguage: isWhole,
    fits: ({ decimal = "" }, { decimals }) => decimals.includes(decimal),
  };
}
