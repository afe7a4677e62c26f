import { isValidIban } from "@kie/document";
import { stdnum } from "stdnum";
import { expand } from "../expand.ts";
import type { Random } from "../random.ts";

const ACCOUNTS: Record<string, string> = {
  AE: "0[3|2|4]~00000~~~~~~~~~~~",
  AT: "~".repeat(16),
  CH: "~".repeat(17),
  CZ: "[0100|0300|0600|0800|2010|2700|3030|5500]0000[00|00|00|19|35|43][0|{9}]{9}~~~~~~~~",
  DK: "{9}~~~[000|~~~]~~~~~~~",
  FI: "[1|2|4|5|8]~~~~~~~~~~~~~",
  HU: "1[0|1|2]~~~~~~~~~~~~~~[00000000|~~~~~~~~]",
  NO: "{9}~~~~~~~~~~",
  PL: "[1020|1050|1090|1140|1160|1240|1600|1750|2490]~~~~0000~~~~~~~~~~~~",
  PT: "00[07|10|18|33|35|36|45]~~~~000~~~~~~~~~~",
  RO: "[BTRL|RNCB|BRDE|INGB|RZBR|BACX][0000|RONC]~~~~~~~~~~~~",
  SA: "[10|20|45|80]000~~~~~~~~~~~~~~~",
  SE: "[5|6|8|3]000000[0|~]~~~~~~~~~~~~",
  TR: "000[10|12|15|46|62|64|67]0~~~~0000~~~~~~~~",
  DE: "[1|2|3|4|5|6|7|8]~~[0|5|6]0~~~[00|0~|~~]~~~~~~~~",
  ES: "~".repeat(20),
  GB: "[BARC|NWBK|LOYD|HBUK|^^^^]~~~~~~~~~~~~~~",
  IE: "[AIBK|BOFI|^^^^]~~~~~~~~~~~~~~",
  IT: "^0~~~~~~~~~000000~~~~~~",
  NL: "[INGB|RABO|ABNA|TRIO|KNAB|^^^^]0~~~~~~~~~",
};

const two = (number: number | bigint): string => String(number).padStart(2, "0");
const mod97 = (text: string): number =>
  Number(BigInt(text.replace(/[A-Z]/g, (letter) => String(Number.parseInt(letter, 36)))) % 97n);
const weighted = (digits: string, weights: number[]): number =>
  weights.reduce((sum, weight, index) => sum + weight * Number(digits[index]), 0);

/** Luhn's sum over the digits that come before a check digit. */
const luhnSum = (digits: string): number =>
  Array.from(digits)
    .reverse()
    .reduce((sum, digit, index) => sum + Number(index % 2 ? digit : "0246813579"[Number(digit)]), 0);
const withLuhn = (digits: string): string => digits + ((10 - (luhnSum(digits) % 10)) % 10);

/** An IBAN whose two check digits hold, for a country that has them. */
export function randomIban(country: string, random: Random): string | undefined {
  const digits = (count: number): string => expand("~".repeat(count), random);
  let account = ACCOUNTS[country] && expand(ACCOUNTS[country], random);
  if (country === "BE") account = digits(10).replace(/.+/, (body) => body + two(mod97(body) || 97));
  if (country === "FR")
    account = `${random.int(1, 3)}${digits(20)}`.replace(/.+/, (body) => body + two(97 - mod97(`${body}00`)));
  const iban = account && country + two(98 - mod97(`${account}${country}00`)) + account;
  return !iban || isValidIban(iban) ? iban : randomIban(country, random);
}

/** An ISO 11649 reference. */
export const creditorReference = (body: string): string => `RF${two(98 - mod97(`${body}RF00`))}${body}`;

/** A Belgian structured communication, from ten digits. */
export const structuredReference = (body: string): string =>
  (body + two(mod97(body) || 97)).replace(/(...)(....)(.+)/, "+++$1/$2/$3+++");

/** A Finnish reference: the body, and a check digit by the weights 7, 3 and 1 from the right. */
export function finnishReference(body: string): string {
  const sum = Array.from(body)
    .reverse()
    .reduce((total, digit, index) => total + Number(digit) * [7, 3, 1][index % 3], 0);
  return body + ((10 - (sum % 10)) % 10);
}

/** What a country's payers quote, where it has a form of its own. `number` is the invoice's. */
export function nationalReference(country: string, number: string, random: Random): string | undefined {
  const say = (pattern: string): string => expand(pattern, random);
  const own = number.replace(/\D/g, "").slice(-10);
  const forms: Record<string, () => string> = {
    BE: () => structuredReference(say("~".repeat(10))),
    CH: () => say("~~ 00000 ~~~~~ ~~~~~ ~~~~~ ~~~~~"),
    NL: () => say("~~~~ ~~~~ ~~~~ ~~~~|~~~~~~~~~~~~~~~~|~~~~~~~~~"),
    CZ: () => (own.length > 3 && random.chance(0.8) ? own : say("{9}~~~~~[|~~|~~~~]")),
    SE: () => withLuhn(say(`[~~~|~~~~~|]${own}~`)),
    NO: () => withLuhn(say(`[00~~~~|~~~~~]${own}`)),
    DK: () => withLuhn(own.padStart(14, "0")),
    FI: () => finnishReference(say(`{9}~~${own}`)).replace(/\B(?=(\d{5})+$)/g, say(" |")),
    PT: () => say("~~~ ~~~ ~~~"),
  };
  return forms[country]?.();
}

/** The prefix, the pattern of the rest, and the validator that picks a number with the right check digits. */
const VALIDATED: Record<string, [prefix: string, pattern: string, validator: string]> = {
  AR: ["", "[30|30|33|20|27][5|6|7]~~~~~~~~", "cuit"],
  BR: ["", "~~~~~~~~0001~~", "cnpj"],
  CL: ["", "[76|77|96]~~~~~~[~|~|~|K]", "rut"],
  CO: ["", "[800|830|860|900|901]~~~~~~~", "nit"],
  CZ: ["CZ", "[0|2|2|4|6]~~~~~~~", "dic"],
  DK: ["DK", "{4}~~~~~~~", "cvr"],
  FI: ["FI", "[0|1|2|3]~~~~~~~", "alv"],
  HU: ["HU", "{2}~~~~~~~", "anum"],
  MX: ["", "^^^[0|1|9]~0{9}[1|2]{8}^~[~|A]", "rfc"],
  NO: ["NO", "9~~~~~~~~", "orgnr"],
  NZ: ["", "1[0|1|2|3]~~~~~~~", "ird"],
  PL: ["PL", "[5|6|7|8|9]{9}{9}~~~~~~~", "nip"],
  PT: ["PT", "5[0|1]~~~~~~~", "nif"],
  RO: ["RO", "{4}~~~~~~[~|]", "cui"],
  SE: ["SE", "55[6|9]~~~~~~~01", "vat"],
  TR: ["", "~~~~~~~~~~", "vkn"],
};

function validated(country: string, random: Random): string {
  const [prefix, pattern, validator] = VALIDATED[country];
  for (;;) {
    const body = expand(pattern, random);
    if (stdnum[country][validator].validate(body).isValid) return prefix + body;
  }
}

/** A VAT number in a mask such as `###-###-##-##`, which leaves out the country's prefix unless it spells it. */
export function maskedVatId(id: string, country: string, mask: string): string {
  const signs = Array.from(id.slice(VALIDATED[country]?.[0].length ?? 0));
  return mask.replace(/#/g, () => signs.shift() ?? "");
}

/** Each may fail, where no check digit fits. */
const VAT_IDS: Record<string, (digits: (count: number) => string, random: Random) => string | undefined> = {
  DE(digits) {
    const body = digits(8);
    const product = Array.from(body).reduce((carry, digit) => (2 * ((Number(digit) + carry) % 10 || 10)) % 11, 10);
    return `DE${body}${(11 - product) % 10}`;
  },
  FR(digits) {
    const siren = withLuhn(digits(8));
    return `FR${two((12 + 3 * mod97(siren)) % 97)}${siren}`;
  },
  NL(digits) {
    const body = digits(8);
    const check = weighted(body, [9, 8, 7, 6, 5, 4, 3, 2]) % 11;
    return check < 10 ? `NL${body}${check}B01` : undefined;
  },
  BE: (digits) => digits(7).replace(/.+/, (body) => `BE0${body}${two(97 - mod97(body))}`),
  AT: (digits) => digits(7).replace(/.+/, (body) => `ATU${body}${(96 - luhnSum(`${body}0`)) % 10}`),
  IT: (digits, random) => `IT${withLuhn(`0${digits(6)}0${random.int(10, 99)}`)}`,
  ES: (digits, random) => `ES${random.pick([..."ABBB"])}${withLuhn(digits(7))}`,
  GB: (digits) =>
    digits(7).replace(/.+/, (body) => `GB${body}${two((97 - (weighted(body, [8, 7, 6, 5, 4, 3, 2]) % 97)) % 97)}`),
  IE: (digits) =>
    digits(7).replace(
      /.+/,
      (body) => `IE${body}${"WABCDEFGHIJKLMNOPQRSTUV"[weighted(body, [8, 7, 6, 5, 4, 3, 2]) % 23]}`,
    ),
  CH(digits) {
    const body = digits(8);
    const check = (11 - (weighted(body, [5, 4, 3, 2, 7, 6, 5, 4]) % 11)) % 11;
    return check < 10 ? `${body}${check}`.replace(/(...)(...)(...)/, "CHE-$1.$2.$3") : undefined;
  },
  IN(_, random) {
    const body = expand("[0|1|2]{9}AA^C^~~~~^1Z", random);
    const sum = Array.from(body, (sign, index) => Number.parseInt(sign, 36) * (1 + (index % 2))).reduce(
      (total, product) => total + Math.floor(product / 36) + (product % 36),
      0,
    );
    return body + ((36 - (sum % 36)) % 36).toString(36).toUpperCase();
  },
  AU(digits) {
    const body = digits(9);
    return `${99 - (weighted(body, [3, 5, 7, 9, 11, 13, 15, 17, 19]) % 89)}${body}`;
  },
  // These two publish no check.
  AE: (digits) => `100${digits(7)}00003`,
  SA: (digits) => `3${digits(9)}00003`,
  CA: (digits) => `${withLuhn(digits(8))}RT0001`,
};

/** A VAT or GST number whose check digits hold, for a country that has them. */
export function randomVatId(country: string, random: Random): string | undefined {
  if (country in VALIDATED) return validated(country, random);
  const make = VAT_IDS[country];
  if (!make) return undefined;
  return make((count) => expand(`{9}${"~".repeat(count - 1)}`, random), random) ?? randomVatId(country, random);
}
