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

/** The currency of a document that prints none by its amounts: that of its issuer's country, as far as that shows. */
export function localCurrency(
  document: Document,
  locale?: string,
  parties?: Parties,
): { value: string; probability: number } | undefined {
  const evidence = gatherEvidence(document, parties);
  const usedIn = (places: Conventions[]): string[] => places.flatMap(({ region }) => currencyOf(region) ?? []);
  const signs: Record<keyof typeof ODDS, string[][]> = {
    printed: evidence.currencies(),
    registered: evidence.registered().map(usedIn),
    issuers: evidence.issuersCountries().map(usedIn),
    anybodys: evidence.countries().map(usedIn),
    language: [usedIn(evidence.language())],
    locale: locale === undefined ? [] : [usedIn([localeConventions(locale)])],
  };
  const odds = new Map<string, number>();
  for (const [kind, gain] of Object.entries(ODDS) as [keyof typeof ODDS, number][]) {
    // Signs of one kind mostly repeat each other, so they share its weight.
    for (const codes of signs[kind]) {
      for (const code of new Set(codes)) odds.set(code, (odds.get(code) ?? 1) * gain ** (1 / signs[kind].length));
    }
  }
  const [best, next] = [...odds].sort((a, b) => b[1] - a[1]);
  if (!best || best[1] === next?.[1]) return undefined;
  return { value: best[0], probability: best[1] / [...odds.values()].reduce((sum, own) => sum + own, UNSEEN) };
}
