import { expand } from "../expand.ts";
import type { Random } from "../random.ts";

const ACCOUNTS: Record<string, string> = {
  AT: "~".repeat(16),
  CH: "~".repeat(17),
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
  return account && country + two(98 - mod97(`${account}${country}00`)) + account;
}

/** An ISO 11649 reference. */
export const creditorReference = (body: string): string => `RF${two(98 - mod97(`${body}RF00`))}${body}`;

/** A Belgian structured communication, from ten digits. */
export const structuredReference = (body: string): string =>
  (body + two(mod97(body) || 97)).replace(/(...)(....)(.+)/, "+++$1/$2/$3+++");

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
  CA: (digits) => `${withLuhn(digits(8))}RT0001`,
};

/** A VAT or GST number whose check digits hold, for a country that has them. */
export function randomVatId(country: string, random: Random): string | undefined {
  const make = VAT_IDS[country];
  if (!make) return undefined;
  return make((count) => expand(`{9}${"~".repeat(count - 1)}`, random), random) ?? randomVatId(country, random);
}
