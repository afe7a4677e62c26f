import { regionConventions } from "../locales/conventions.ts";
import { languageRegions } from "../locales/languages.ts";
import { once } from "../once.ts";
import { cellsOf } from "../page/cells.ts";
import type { Document, Word } from "../page/document.ts";
import { lineRanges } from "../page/lines.ts";
import { pageText } from "../page/reading-order.ts";
import { amountReadings } from "../values/amount.ts";
import { weekdaysNamed } from "../values/calendar-names.ts";
import { dateLayout, dateReadings, findDates } from "../values/date.ts";
import { addresseeWords, addressUnder } from "./addressee.ts";
import { addressClues, printedCurrencies, tradeClues } from "./country-clues.ts";

/** The words that name each party, in a document that has two. */
export interface Parties {
  issuer: Word[];
  buyer: Word[];
  /** The countries that gave out the issuer's tax ID and account. */
  registered?: string[];
}

export type Evidence = ReturnType<typeof gatherEvidence>;

/** `6/1/2018 6:42:02 PM`: what tills all over the world print until their US settings are changed. */
const US_TIMESTAMP = /(?<!\d)(?!\d\d\/\d\d)[1-9]\d?\/[1-9]\d?\/\d{4}(?=,? [1-9]\d?:\d\d:\d\d [AP]M)/g;

/** What a document shows of how it writes values. Each part is worked out when first wanted. */
export function gatherEvidence({ pages }: Document, parties?: Parties) {
  const wordLines = once(() =>
    pages.flatMap((page) => lineRanges(page).map(({ start, end }) => page.words.slice(start, end))),
  );
  const lines = once(() => wordLines().map((words) => pageText({ words })));
  const cells = once(() => pages.map(({ words }) => cellsOf(words)));
  const addressee = once(() => new Set(cells().flatMap(addresseeWords)));
  const addressOf = (name: Word[], others: Word[]) =>
    new Set(cells().flatMap((own) => addressUnder(own, new Set(name), new Set(others))));
  const buyers = once(() => new Set([...addressee(), ...addressOf(parties?.buyer ?? [], parties?.issuer ?? [])]));
  const issuers = once(() => addressOf(parties?.issuer ?? [], [...buyers()]));
  const countriesIn = (keeps: (word: Word) => boolean, kinds = [tradeClues, addressClues]) => {
    const kept = wordLines().map((words) => pageText({ words: words.filter(keeps) }));
    const signs = new Set(kinds.flatMap((clues) => clues(kept.filter(Boolean))).map(String));
    return [...signs].map((regions) => regions.split(",").map(regionConventions));
  };
  const countries = once(() => countriesIn((word) => !addressee().has(word)));
  const text = once(() => lines().join("\n"));
  const dates = once(() =>
    [...new Set(lines().flatMap(findDates))].map((text) => ({ text, readings: dateReadings(text) })),
  );
  const amounts = once(() =>
    [...new Set(text().split(/\s/))]
      .filter((word) => /[.,]\d\d\D*$|[.,]\d{3}[.,]/.test(word))
      .map(amountReadings)
      .filter((readings) => readings.length === 1)
      .flat(),
  );
  return {
    /** One numeric date for each layout and set of possible orders and years. */
    dateStyles: once(() => {
      const numeric = dates()
        .filter((date) => !/\p{L}/u.test(date.text))
        .map((date) => ({ ...date, layout: dateLayout(date.text) }));
      const style = ({ layout, readings }: (typeof numeric)[number]) =>
        layout + readings.map(({ order, value }) => order + value.slice(0, 4));
      return [...new Map(numeric.map((date) => [style(date), date])).values()];
    }),
    /** The reading of each date that has only one. */
    certainDates: once(() => dates().flatMap(({ readings }) => (readings.length === 1 ? readings : []))),
    /** Runs of eight digits, which in a reference number may be its day. */
    stamps: once(() => new Set(Array.from(text().matchAll(/(?=(\d{8}))/g), ([, digits]) => digits))),
    usTimestamps: once(() => new Set(text().match(US_TIMESTAMP))),
    weekdayLines: once(() =>
      lines().filter((line) => line.match(/\p{L}+/gu)?.some((word) => weekdaysNamed(word).length > 0)),
    ),
    /** Of the amounts that have one reading. One with three decimals, as `1,000.000` has, is no reason to drop them. */
    magnitudes: once(
      () => new Set(amounts().flatMap(({ value }) => (/\.\d{3}$/.test(value) ? [] : Math.abs(Number(value))))),
    ),
    /** No OCR can have taken a comma for a point. */
    isExact: () => pages.every(({ exact }) => exact),
    decimals: once(() => new Set(amounts().map(({ decimal }) => decimal))),
    currencies: once(() => printedCurrencies(lines())),
    registered: once(() => (parties?.registered ?? []).map((region) => [regionConventions(region)])),
    /** Each sign outside the buyer's address, as the countries that it allows. */
    countries,
    /** Those that are surely the issuer's. Where there are two parties, an address must stand under its name. */
    issuersCountries: once(() =>
      parties
        ? [...countriesIn((word) => !buyers().has(word), [tradeClues]), ...countriesIn((word) => issuers().has(word))]
        : countries(),
    ),
    /** Those that are probably the issuer's, since the buyer's address was found elsewhere. */
    otherCountries: once(() =>
      countriesIn((word) => buyers().has(word)).length > 0 ? countriesIn((word) => !buyers().has(word)) : [],
    ),
    buyersCountries: once(() => countriesIn((word) => addressee().has(word))),
    language: once(() => languageRegions(text()).map(regionConventions)),
  };
}
