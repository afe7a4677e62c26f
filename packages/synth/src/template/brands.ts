import { readFileSync } from "node:fs";
import { once } from "@kie/document";
import type { Random } from "../random.ts";

/** The chains in OpenStreetMap's name suggestion index whose names are in Latin script. */
export interface Brands {
  licence: string;
  byCountry: Record<string, string[]>;
}

export const BRANDS_FILE = new URL("../../dist/brands.json", import.meta.url);

const brands = once(() => {
  const { byCountry }: Brands = JSON.parse(readFileSync(BRANDS_FILE, "utf8"));
  return { byCountry, all: [...new Set(Object.values(byCountry).flat())] };
});

/** A real chain's name. It is the country's own the more often, the more chains that country has. */
export function randomBrand(country: string, random: Random): string {
  const { byCountry, all } = brands();
  const own = byCountry[country] ?? [];
  return random.pick(random.chance(own.length / (own.length + 150)) ? own : all);
}
