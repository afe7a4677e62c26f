import { amountReadings } from "./amount.ts";
import { regionConventions } from "./conventions.ts";
import { countryClues, printedCurrencies } from "./country-clues.ts";
import { dateReadings, findDates } from "./date.ts";
import type { Document } from "./document.ts";
import { languageRegions } from "./languages.ts";
import { lineRanges } from "./lines.ts";
import { once } from "./once.ts";
import { pageText } from "./reading-order.ts";

export type Evidence = ReturnType<typeof gatherEvidence>;

/** What a document shows of how it writes values. Each part is worked out when first wanted. */
export function gatherEvidence({ pages }: Document) {
  const lines = once(() =>
    pages.flatMap((page) =>
      lineRanges(page).map(({ start, end }) => pageText({ words: page.words.slice(start, end) })),
    ),
  );
  const words = () => new Set(pages.flatMap((page) => page.words.map(({ text }) => text)));
  return {
    lines,
    dates: once(() => [...new Set(lines().flatMap(findDates))].map((text) => ({ text, readings: dateReadings(text) }))),
    /** Numbers with one reading that show their decimal separator. */
    amounts: once(() =>
      [...words()]
        .filter((word) => /[.,]\d\d\D*$|[.,]\d{3}[.,]/.test(word))
        .map(amountReadings)
        .filter((readings) => readings.length === 1)
        .flat(),
    ),
    currencies: once(() => printedCurrencies(lines())),
    countries: once(() => countryClues(lines()).map((regions) => regions.map(regionConventions))),
    language: once(() => languageRegions(lines().join(" ")).map(regionConventions)),
  };
}
