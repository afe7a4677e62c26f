import { COUNTRIES } from "./countries.ts";
import type { Country, Market } from "./country.ts";
import { CUSTOMS, type Customs } from "./customs.ts";

/** A country with all that it leaves unsaid filled in. */
export interface Place extends Country {
  /** In `COUNTRIES`. */
  key: string;
  /** ISO 3166. */
  code: string;
  locale: string;
  domain: string;
  customs: Customs;
}

export type TradingPlace = Place & { market: Market };

export const PLACES = Object.entries(COUNTRIES).map(([key, country]): Place => {
  const code = key.slice(0, 2);
  const customs = { ...CUSTOMS, ...country.language.customs, ...country.customs };
  return { key, code, locale: `${country.language.code}-${code}`, domain: code.toLowerCase(), ...country, customs };
});

export const MARKETS = PLACES.filter((place): place is TradingPlace => "market" in place);
