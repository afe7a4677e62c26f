import { memoized } from "@kie/document";
import { expand, type Placeholders } from "../expand.ts";
import { COUNTRIES } from "../locales/countries.ts";
import { CUSTOMS, type Customs } from "../locales/customs.ts";
import type { InvoiceWording, Language } from "../locales/language.ts";
import { english } from "../locales/languages/english.ts";
import { fakerOf, namesOf } from "../locales/names.ts";
import { MARKETS, type TradingPlace } from "../locales/places.ts";
import type { Random } from "../random.ts";
import type { Habits } from "./habits.ts";
import { maskedVatId, randomIban, randomVatId } from "./identifiers.ts";

const TRADES = {
  goods: 27,
  shop: 14,
  software: 10,
  services: 18,
  craft: 8,
  hotel: 4,
  telecom: 5,
  utility: 3,
  health: 3,
  transport: 4,
  insurance: 2,
  rent: 2,
};
const SYLLABLES = {
  start:
    "A|Al|Am|Ar|Av|Ba|Bel|Bio|Bra|Ca|Cen|Cor|Da|Del|Di|E|Eco|El|Eu|Fa|Flex|For|Ga|Geo|Gra|Ha|Hel|I|In|Ja|Ka|Kro|La|Lu|Ma|Me|Mon|Na|Neo|No|O|Om|Op|Pa|Pri|Pro|Qua|Ra|Ro|Sa|Si|Sky|So|Sta|Syn|Ta|Tec|Tri|U|Va|Ve|Vi|Wa|Xe|Za|Zu",
  middle: "|||b[a|e|o]|c[a|o]|d[a|i]|l[a|i|o]|m[a|e|i]|n[a|e|o]|r[a|i|o]|t[a|e|i]|v[a|e|i]",
  end: "x|n|s|ra|via|tec|tech|com|net|soft|line|med|lux|tron|sys|ly|fy|go|plan|max|data|pack|star|tel|no|lia|nt|ris|co|ware|box|hub|link|mat|dis|tex",
};
const COINED = `[${SYLLABLES.start}][${SYLLABLES.middle}][${SYLLABLES.end}]`;

const FOREIGN_FORMS = "S.à r.l.|AB|A/S|Oy|Sp. z o.o.|s.r.o.|Pte. Ltd.|Ltd.|Inc.|B.V.|GmbH|S.A.|Lda.|Co., Ltd.";

export type Trade = keyof typeof TRADES;

export interface Party {
  name: string;
  /** The name without its legal form, as a logo shows it. */
  brand: string;
  isPerson: boolean;
  address: string[];
  countryName: string;
  phone: string;
  domain: string;
  vatId?: string;
  /** Set where its country has ways of its own to write the VAT number. */
  writtenVatId?: string;
  iban?: string;
  /** A domestic account's number. */
  account: string;
  bic: string;
}

/** A supplier, and all that stays the same from one of its invoices to the next. */
export interface House {
  habit: Habits;
  country: TradingPlace;
  /** The code of the country's language, or of English. */
  language: string;
  wording: InvoiceWording;
  customs: Customs;
  trade: Trade;
  /** Typewritten, decades ago. */
  isOld: boolean;
  supplier: Party;
}

/** The plain words of a language's goods and small print. */
const vocabularyOf = memoized(({ invoice = {} }: Language): string[] =>
  Object.entries(invoice)
    .filter(([key]) => /Item$|^(product|legal|remark|closing|slogan)$/.test(key))
    .flatMap(
      ([, pattern]) =>
        pattern
          .replace(/<\w+>|\{\w+\}/g, " ")
          .toLowerCase()
          .match(/\p{L}{2,}/gu) ?? [],
    ),
);

/** Names of people and places in one country, and coined ones. */
export function wordsOf(country: TradingPlace, random: Random): Placeholders {
  const names = namesOf(country, random);
  const faker = () => fakerOf(country, random);
  const isOwn = (): boolean => country.language !== english && random.chance(0.55);
  const own = (): string => random.pick(vocabularyOf(country.language));
  return {
    ...names,
    person: () => `${names.first()} ${names.last()}`,
    coined: () => expand(COINED, random),
    // Faker has few languages' words, and gives English ones for the rest.
    words: () =>
      isOwn()
        ? Array.from({ length: random.int(2, 6) }, own).join(" ")
        : (country.language === english || random.chance(0.6) ? faker().word : faker().lorem).words(random.int(2, 6)),
    word: () => (isOwn() ? own() : faker().word.noun()).replace(/^./, (letter) => letter.toUpperCase()),
  };
}

const wordingOf = ({ language, market }: TradingPlace): InvoiceWording => ({
  ...english.invoice,
  ...language.invoice,
  ...market.wording,
});

export const randomCountry = (random: Random): TradingPlace => random.pickBy(MARKETS, ({ market }) => market.weight);

export function randomParty(
  country: TradingPlace,
  random: Random,
  { isPerson = false, trade }: { isPerson?: boolean; trade?: Trade },
): Party {
  const { code, market, customs } = country;
  const wording = wordingOf(country);
  const names = wordsOf(country, random);
  const say = (pattern: string): string =>
    expand(pattern, random, { ...names, trade: () => say(wording[`${trade ?? random.weighted(TRADES)}Name`]) });
  const brand = say(
    isPerson
      ? trade && random.chance(0.5)
        ? wording.soleTrader
        : "{person}|{person}|{person}|{person}|^. {last}|{last} {first}"
      : trade || random.chance(0.85)
        ? wording.company
        : wording.institution,
  );
  const form = isPerson || random.chance(0.2) ? "" : say(random.chance(0.04) ? FOREIGN_FORMS : market.legalForm);
  const leads = customs.legalFormFirst && /^[A-Z]+$/.test(form) && random.chance(0.3);
  const name = !form
    ? brand
    : leads
      ? `${form} ${brand}`
      : `${brand}${customs.commaBeforeForm && /^(Inc|LL)/.test(form) && random.chance(0.6) ? "," : ""} ${form}`;
  const [vatId, iban] = [randomVatId(code, random), randomIban(code, random)];
  return {
    name: { kept: name, upper: name.toUpperCase(), lower: name.toLowerCase() }[
      random.weighted({ kept: 82, upper: 15, lower: 3 })
    ],
    brand,
    isPerson,
    address: [
      ...random.maybe(0.12, () => say(wording.addressExtra)),
      ...say(country.address)
        .split(";")
        .map((line) => line.trim()),
    ],
    countryName: say(market.name),
    phone: say(country.phone),
    domain: `${brand
      .normalize("NFD")
      .toLowerCase()
      .replace(/ /g, random.pick(["", "-"]))
      .replace(/[^a-z-]/g, "")
      .replace(/-+/g, "-")
      .slice(0, 20)}.${random.chance(0.25) ? "com" : country.domain}`,
    vatId,
    writtenVatId: vatId && market.vatIdMasks && maskedVatId(vatId, code, say(market.vatIdMasks)),
    iban,
    account: typeof market.accountNbr === "string" ? say(market.accountNbr) : market.accountNbr(iban ?? ""),
    bic: say(`^^^^${code}[^^|2^|~~][|XXX|~~~]`),
  };
}

export function randomHouse(habit: Habits): House {
  const random = habit("house");
  const country = randomCountry(random);
  const isOld = country.customs.typewritten && random.chance(0.4);
  const trade = isOld ? random.pick(["services", "services", "goods"]) : random.weighted(TRADES);
  const isForeign = random.chance(trade === "software" ? 0.3 : 0.04) && country.language !== english;
  const language = isForeign ? english : country.language;
  const wording = isForeign ? english.invoice : wordingOf(country);
  const customs = { ...CUSTOMS, ...language.customs, ...COUNTRIES[country.key].customs };
  const isPerson = random.chance(["services", "health", "rent", "craft"].includes(trade) ? 0.36 : 0.05);
  const supplier = randomParty(country, random, { isPerson, trade });
  return { habit, country, language: language.code, wording, customs, trade, isOld, supplier };
}
