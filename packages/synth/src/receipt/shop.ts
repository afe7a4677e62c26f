import { base, en, Faker } from "@faker-js/faker";
import { expand, type Placeholders } from "../expand.ts";
import type { Random } from "../random.ts";
import { COUNTRIES } from "./countries.ts";
import type { Country } from "./country.ts";
import { english, type Wording } from "./wording/english.ts";

/** How often each kind of business is drawn. `card` prints a card terminal's slip and nothing else. */
const KINDS = { grocery: 23, retail: 18, restaurant: 30, cafe: 12, fuel: 6, parking: 3, taxi: 3, card: 5 };
const COUNTRY_WEIGHTS = Object.fromEntries(Object.entries(COUNTRIES).map(([code, { weight }]) => [code, weight]));
const COINED =
  "[Al|Bel|Cor|Dan|Fal|Gri|Hal|Jun|Kel|Lum|Mar|Nor|Pel|Ros|Sev|Tal|Ver|Zen][a|e|i|o|u|][vo|ra|nex|lia|do|mart|co|na|ty|x|berg|way]";

export type Kind = keyof typeof KINDS;

/** A made-up business, and the words that it uses. */
export interface Shop {
  kind: Kind;
  countryCode: string;
  country: Country;
  wording: Wording;
  name: string;
  /** The name of the tax, the same all through one receipt. */
  tax: string;
  /** Expands a pattern with this shop's names. */
  expand(pattern: string, more?: Placeholders): string;
}

export function randomShop(random: Random): Shop {
  const countryCode = random.weighted(COUNTRY_WEIGHTS);
  const country = COUNTRIES[countryCode];
  const kind = random.weighted(KINDS);
  const wording = { ...english, ...country.wording };
  const { person, location } = new Faker({ locale: [...country.names, en, base], randomizer: random.randomizer });
  const trade = kind === "card" ? random.pick(["restaurant", "restaurant", "retail", "cafe"]) : kind;
  const say = (pattern: string, more?: Placeholders): string => expand(pattern, random, { ...placeholders, ...more });
  const placeholders: Placeholders = {
    first: () => person.firstName(),
    last: () => person.lastName(),
    street: () => location.street(),
    city: () => location.city(),
    state: () => location.state({ abbreviated: true }),
    zip: () => location.zipCode(),
    coined: () => say(COINED),
    trade: () => say(wording[`${trade}Name`]),
    phone: () => say(country.phone),
    brand: () => brand,
    company: () => name,
    tax: () => tax,
    web: () =>
      `${say("www.|www.|")}${name
        .normalize("NFD")
        .toLowerCase()
        .replace(/[^a-z]/g, "")
        .slice(0, 18)}.${country.domain}`,
  };
  const brand = say("Visa|Visa|VISA|Mastercard|MasterCard|Amex|Maestro");
  const name = say(wording.name);
  const tax = say(country.tax);
  return { kind, countryCode, country, wording, name, tax, expand: say };
}
