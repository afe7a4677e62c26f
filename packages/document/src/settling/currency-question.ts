import { parseCurrency } from "../values/currency.ts";
import type { Evidence } from "./evidence.ts";
import { currencyOf } from "./local-currency.ts";
import type { Question } from "./narrow.ts";

export function currencyQuestion(text: string, evidence: Evidence): Question<{ value: string }> {
  const codes = parseCurrency(text);
  return {
    readings: codes.map((value) => ({ value })),
    clues: [
      () =>
        evidence.currencies().map(
          (codes) =>
            ({ value }) =>
              codes.includes(value),
        ),
    ],
    // Many countries share a language and the dollar's sign, but not a currency.
    followsLanguage: () => !codes.includes("USD"),
    fits: ({ value }, { region }) => value === currencyOf(region),
  };
}
