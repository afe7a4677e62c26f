// A step of the build. It takes the few names that are needed from a package of 99 MB, which users then needn't install.
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { BRANDS_FILE, type Brands } from "./brands.ts";

type Index = Record<string, { items: { locationSet: { include?: unknown[] }; tags: { name?: string } }[] }>;

const LATIN = /^[\p{Script=Latin}\d &'’.,+!-]{2,30}$/u;

const source = createRequire(import.meta.url).resolve("name-suggestion-index/dist/json/nsi.min.json");
const index: Index = JSON.parse(readFileSync(source, "utf8")).nsi;
const countries = new Map<string, Set<string>>();
for (const [category, { items }] of Object.entries(index)) {
  if (!category.startsWith("brands/")) continue;
  for (const { locationSet, tags } of items) {
    if (!tags.name || !LATIN.test(tags.name)) continue;
    for (const place of locationSet.include ?? []) {
      // A place is a country, one of its parts such as `us-tx.geojson`, or a wider region.
      const country = /^[a-z]{2}\b/.exec(String(place))?.[0].toUpperCase().replace("FX", "FR") ?? "";
      countries.set(country, (countries.get(country) ?? new Set()).add(tags.name));
    }
  }
}
const brands: Brands = {
  licence: readFileSync(join(source, "../../../LICENSE.md"), "utf8"),
  byCountry: Object.fromEntries(Array.from(countries, ([country, names]) => [country, [...names]])),
};
writeFileSync(BRANDS_FILE, JSON.stringify(brands));
