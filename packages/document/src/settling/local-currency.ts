import countryToCurrency from "country-to-currency";
import { type Conventions, localeConventions } from "../locales/conventions.ts";
import type { Document } from "../page/document.ts";
import { gatherEvidence, type Parties } from "./evidence.ts";

/** By a country's ISO 3166 code. */
export const currencyOf = (region = ""): string | undefined => (countryToCurrency as Record<string, string>)[region];

/** How many times as likely each kind of sign makes the currencies that it allows. */
const ODDS = { printed: 30, registered: 20, issuers: 6, anybodys: 2, language: 8, locale: 4 };
/** The odds of all the currencies that no sign speaks for. */
const UNSEEN = 2;

/** Most dollars that cross a border are those of the United States. */
const FOREIGN_DOLLAR = { code: "USD", odds: 2 };

/**
 * The currency of a document that prints none by its amounts: that of its issuer's country, as far as that shows.
 *
 * @param among what the printed sign may mean, if there is one
 */
export function localCurrency(
  document: Document,
  { locale, parties, among }: { locale?: string; parties?: Parties; among?: string[] } = {},
): { value: string; probability: number } | undefined {
  const evidence = gatherEvidence(document, parties);
  const usedIn = (places: Conventions[]): string[] => places.flatMap(({ region }) => currencyOf(region) ?? []);
  const signs: Record<keyof typeof ODDS, string[][]> = {
    printed: evidence.currencies().filter((codes) => !among || codes.length < among.length),
    registered: evidence.registered().map(usedIn),
    issuers: evidence.issuersCountries().map(usedIn),
    anybodys: evidence.countries().map(usedIn),
    language: [usedIn(evidence.language())],
    locale: locale === undefined ? [] : [usedIn([localeConventions(locale)])],
  };
  const odds = new Map(among?.includes(FOREIGN_DOLLAR.code) ? [[FOREIGN_DOLLAR.code, FOREIGN_DOLLAR.odds]] : []);
  for (const [kind, gain] of Object.entries(ODDS) as [keyof typeof ODDS, number][]) {
    // Signs of one kind mostly repeat each other, so they share its weight.
    for (const codes of signs[kind]) {
      for (const code of new Set(codes)) odds.set(code, (odds.get(code) ?? 1) * gain ** (1 / signs[kind].length));
    }
  }
  const ranked = [...odds].filter(([code]) => among?.includes(code) ?? true).sort((a, b) => b[1] - a[1]);
  const [best, next] = ranked;
  if (!best || best[1] === next?.[1]) return undefined;
  return { value: best[0], probability: best[1] / ranked.reduce((sum, [, own]) => sum + own, UNSEEN) };
}
