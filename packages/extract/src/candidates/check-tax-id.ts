import { createRequire } from "node:module";
import { once } from "@kie/document";

/** It holds every country's rules, so it is loaded only when there is an ID to check. */
const library = once((): typeof import("stdnum") => createRequire(import.meta.url)("stdnum"));

/** IDs with no country's code in front, whose shape tells the country. Bare digits would pass some check by chance. */
const NATIONAL: [shape: RegExp, country: string, kind: string][] = [
  [/^CHE\d{9}$/, "CH", "uid"],
  [/^NO\d{9}(MVA)?$/, "NO", "mva"],
  [/^(GB|XI)\d{9}$/, "GB", "vat"],
  [/^[A-Z]\d{7}[A-Z\d]$/, "ES", "nif"],
  [/^\d\d[A-Z]{5}\d{4}[A-Z][A-Z\d]Z[A-Z\d]$/, "IN", "gstin"],
  [/^[A-Z&Ñ]{3,4}\d{6}[A-Z\d]{2}[A\d]$/, "MX", "rfc"],
  [/^\d{8}000\d{3}$/, "BR", "cnpj"],
];

/** No country's IDs have fewer characters, or more. */
const [SHORTEST, LONGEST] = [5, 20];

/**
 * The country of a compact tax ID whose check digits hold, or `false` if it starts with a country's code and they don't.
 * Undefined if nothing can be told.
 */
export function checkTaxId(id: string): string | false | undefined {
  if (id.length < SHORTEST || id.length > LONGEST) return false;
  const { euVat, stdnum } = library();
  const number = id.replace(/(?<=^CHE\d{9})[A-Z]+$/, "");
  const prefix = number.slice(0, 2).replace("EL", "GR");
  const isEuropean = Object.hasOwn(euVat, prefix) && /^..[A-Z]{0,2}\d/.test(number) && prefix !== "CH";
  if (isEuropean && euVat[prefix].some(({ validate }) => validate(number.slice(2)).isValid)) return prefix;
  const national = NATIONAL.find(
    ([shape, country, kind]) =>
      shape.test(number) && stdnum[country][kind].validate(number.replace(/^(GB|XI)/, "")).isValid,
  );
  return national?.[1] ?? (isEuropean || /^(CHE|NO|GB)\d{9}/.test(number) ? false : undefined);
}
