import { allLocales, type Faker } from "@faker-js/faker";
import { memoized } from "@kie/document";
import { fakerOf } from "../locales/names.ts";
import type { Random } from "../random.ts";
import { randomBrand } from "./brands.ts";
import { coin } from "./coin.ts";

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
const last = (origin: Origin): string => fakerFor(origin).person.lastName();
const word = (origin: Origin): string => capitalized(fakerFor(origin).word.noun());

function person(origin: Origin): string {
  const sex = origin.random.pick(["female", "male"]);
  const { person } = fakerFor(origin);
  const names = [person.firstName(sex), person.lastName(sex)];
  return (origin.language === "hu" ? names.reverse() : names).join(" ");
}

const city = (origin: Origin): string => fakerFor(origin).location.city();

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
