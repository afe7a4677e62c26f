import * as asiaPacific from "./countries/asia-pacific.ts";
import * as centralEurope from "./countries/central-europe.ts";
import * as latinAmerica from "./countries/latin-america.ts";
import * as middleEastAfrica from "./countries/middle-east-africa.ts";
import * as northAmerica from "./countries/north-america.ts";
import * as northernEurope from "./countries/northern-europe.ts";
import * as southernEurope from "./countries/southern-europe.ts";
import * as westernEurope from "./countries/western-europe.ts";
import type { Country } from "./country.ts";

const REGIONS = [
  northAmerica,
  westernEurope,
  southernEurope,
  centralEurope,
  northernEurope,
  latinAmerica,
  asiaPacific,
  middleEastAfrica,
];

/** By ISO 3166 code, with the language where there are two: `CH-fr`. The order is the same in every runtime. */
export const COUNTRIES: Record<string, Country> = Object.fromEntries(
  REGIONS.flatMap((region) => Object.entries<Country>(region))
    .map(([name, country]) => [name.replace("_FR", "-fr"), country] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1)),
);
