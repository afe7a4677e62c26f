import { allLocales, base, en, Faker, type LocaleDefinition } from "@faker-js/faker";
import type { Placeholders } from "../expand.ts";
import type { Random } from "../random.ts";
import type { Place } from "./places.ts";

const LOCALES: Record<string, LocaleDefinition | undefined> = allLocales;
const fakers = new Map<string, Faker>();
let current: Random;

/** A country's Faker, which draws from `random` until the next call. */
export function fakerOf({ locale, names = locale }: Pick<Place, "locale" | "names">, random: Random): Faker {
  current = random;
  const own = [names.replace("-", "_"), names.slice(0, 2)].map((name) => LOCALES[name] ?? {});
  const randomizer = { next: () => current.between(0, 1), seed: () => {} };
  const faker = fakers.get(names) ?? new Faker({ locale: [...own, en, base], randomizer });
  fakers.set(names, faker);
  return faker;
}

/** Names of people and places in one country. */
export function namesOf(place: Place, random: Random): Placeholders {
  const faker = (): Faker => fakerOf(place, random);
  return {
    first: () => faker().person.firstName(),
    last: () => faker().person.lastName(),
    street: () => faker().location.street(),
    city: () => faker().location.city(),
    state: () => faker().location.state({ abbreviated: true }),
    zip: () => faker().location.zipCode(),
  };
}
