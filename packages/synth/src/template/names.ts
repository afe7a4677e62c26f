import { allLocales, type Faker } from "@faker-js/faker";
import { memoized } from "@kie/document";
import { fakerOf } from "../locales/names.ts";
import type { Random } from "../random.ts";
import { randomBrand } from "./brands.ts";
import { coin } from "./coin.ts";

const MANY_SURNAMES = "de it es pl cs hr en tr ro nl fr pt".split(" ");

const fakerLocale = memoized((locale: string): string => {
  const [language, country] = locale.replace(/^no-/, "nb-").split("-");
  const known = Object.keys(allLocales);
  const wanted = [`${language}_${country}`, language, `${language}_${language.toUpperCase()}`];
  return wanted.find((name) => known.includes(name)) ?? known.find((name) => name.startsWith(`${language}_`)) ?? "en";
});

export const capitalized = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export interface Origin {
  language: string;
  country: string;
  random: Random;
}

export const fakerFor = ({ language, country, random }: Origin): Faker =>
  fakerOf({ locale: fakerLocale(`${language}-${country}`) }, random);

const first = (origin: Origin): string => fakerFor(origin).person.firstName();
/** Some languages have only a few dozen surnames in Faker, and every country has people from elsewhere. */
const anywhere = (origin: Origin): Origin =>
  origin.random.chance(0.22) ? { ...origin, language: origin.random.pick(MANY_SURNAMES) } : origin;
const last = (origin: Origin): string => fakerFor(anywhere(origin)).person.lastName();
const word = (origin: Origin): string => capitalized(fakerFor(origin).word.noun());

function person(origin: Origin): string {
  const sex = origin.random.pick(["female", "male"]);
  const names = [fakerFor(origin).person.firstName(sex), fakerFor(anywhere(origin)).person.lastName(sex)];
  return (origin.language === "hu" ? names.reverse() : names).join(" ");
}

/** Faker makes up the towns of these languages, although it knows real ones. */
const KNOWN_TOWNS = ["en", "de", "it"];

function city(origin: Origin): string {
  const faker = fakerFor(origin);
  const isReal = KNOWN_TOWNS.includes(origin.language) && origin.random.chance(0.6);
  return isReal ? origin.random.pick(faker.definitions.location.city_name) : faker.location.city();
}

function street(origin: Origin): string {
  const { language, random } = origin;
  // Czech and Slovak streets have no word for "street", and Polish ones an abbreviation before the name.
  if (language === "cs" || language === "sk") return fakerFor(origin).location.street();
  if (language === "pl") return fakerFor(origin).location.street().replace(/^\S+ /, "");
  return random.pick([last, last, last, first, city])(origin);
}

const brand = ({ country, random }: Origin): string => randomBrand(country, random);
const coined = (origin: Origin): string => coin(origin.random, () => origin.random.pick([first, last, word])(origin));

/** Names of people, places and firms, as a template's slots call them. */
export const NAMES = { first, last, person, city, street, word, coined, brand };
