import { fc, test } from "@fast-check/vitest";
import { isValidIban } from "@kie/document";
import { expect } from "vitest";
import { Random } from "../random.ts";
import {
  creditorReference,
  finnishReference,
  maskedVatId,
  randomIban,
  randomVatId,
  structuredReference,
} from "./identifiers.ts";

const dot = (digits, weights) => weights.reduce((sum, weight, i) => sum + weight * digits[i], 0);
const passesLuhn = (digits) =>
  [...digits].reverse().reduce((sum, digit, i) => sum + (i % 2 ? (digit * 2) % 9 || Number(digit) : Number(digit)), 0) %
    10 ===
  0;

/** Each country's rule as a verifier states it, on the number's digits. */
const RULES = {
  DE: (digits) => [...digits].reduce((sum, digit) => ((((sum || 10) * 2) % 11) + Number(digit)) % 10, 5) === 1,
  FR: (digits) => passesLuhn(digits.slice(2)) && Number(`${digits.slice(2)}12`) % 97 === Number(digits.slice(0, 2)),
  NL: (digits) => dot(digits, [9, 8, 7, 6, 5, 4, 3, 2, -1]) % 11 === 0,
  BE: (digits) => (Number(digits.slice(0, 8)) + Number(digits.slice(8))) % 97 === 0,
  AT: (digits) => passesLuhn(digits.slice(0, 6) + ((Number(digits[6]) + Number(digits[7]) + 4) % 10)),
  IT: passesLuhn,
  ES: passesLuhn,
  GB: (digits) => dot(digits, [8, 7, 6, 5, 4, 3, 2, 10, 1]) % 97 === 0,
  CH: (digits) => dot(digits, [5, 4, 3, 2, 7, 6, 5, 4, 1]) % 11 === 0,
  AU: (digits) => (dot(digits, [10, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19]) - 10) % 89 === 0,
  PL: (digits) => dot(digits, [6, 5, 7, 2, 3, 4, 5, 6, 7, -1]) % 11 === 0,
  DK: (digits) => dot(digits, [2, 7, 6, 5, 4, 3, 2, 1]) % 11 === 0,
  FI: (digits) => dot(digits, [7, 9, 10, 5, 8, 4, 2, 1]) % 11 === 0,
  NO: (digits) => dot(digits, [3, 2, 7, 6, 5, 4, 3, 2, 1]) % 11 === 0,
  HU: (digits) => dot(digits, [9, 7, 3, 1, 9, 7, 3, 1]) % 10 === 0,
  SE: (digits) => passesLuhn(digits.slice(0, 10)),
  CA: (digits) => passesLuhn(digits.slice(0, 9)),
};

test.prop([fc.nat()], { numRuns: 30 })("check digits hold", (seed) => {
  const random = new Random(seed);
  for (const [country, holds] of Object.entries(RULES)) {
    const id = randomVatId(country, random);
    expect(holds(id.replace(/\D/g, "")), id).toBe(true);
  }
  for (const country of "AE AT BE CH CZ DE DK ES FI FR GB HU IE IT NL NO PL PT RO SA SE TR".split(" ")) {
    expect(isValidIban(randomIban(country, random)), country).toBe(true);
  }
});

test("references match their standards' examples", () => {
  expect(creditorReference("539007547034")).toBe("RF18539007547034");
  expect(finnishReference("123456")).toBe("1234561");
  expect(maskedVatId("PL1234563218", "PL", "###-###-##-##")).toBe("123-456-32-18");
  expect(structuredReference("0909337554")).toBe("+++090/9337/55493+++");
});
