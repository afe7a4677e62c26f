import { amountQuestion } from "../settling/amount-question.ts";
import { currencyQuestion } from "../settling/currency-question.ts";
import { dateQuestion } from "../settling/date-question.ts";
import type { Evidence } from "../settling/evidence.ts";
import type { Question } from "../settling/narrow.ts";
import { findAmount, parseAmount } from "./amount.ts";
import { findCurrency, parseCurrency } from "./currency.ts";
import { findDate, isPartialDate, parseDate } from "./date.ts";
import { compactIban, findIban, isValidIban } from "./iban.ts";
import { findIdentifier, splitDated, withoutNumberSign } from "./identifier.ts";
import { findName, nameKey } from "./name.ts";
import { findTaxId, parseTaxId, taxIdKey } from "./tax-id.ts";
import { findTime, parseTime } from "./time-of-day.ts";

/** All that is particular to one type of field. Other code asks this record, and never for a type's name. */
export interface ValueType {
  /** Completes "This is not …". */
  description: string;
  /** Every typed value that a text may have. */
  parse(text: string): string[];
  /** The value in a text, as printed, less any label. Without it, or if it finds none, the whole text is taken. */
  find?(text: string): string | undefined;
  /** The value alone, if the text joins it to a date. */
  withoutDate?(text: string): string | undefined;
  /** Whether a text states such a value in part, as a date with no year does. */
  isPartial?(text: string): boolean;
  /** How the document decides between readings. Without it, the first is taken. */
  question?(text: string, evidence: Evidence): Question<{ value: string }>;
  /** A string that equal values share. */
  key(value: string): string;
  /** Whether a value is in the one form that results have. Without it, any text is. */
  isCanonical?(value: string): boolean;
  /** Whether a label gives the value and not its print. Such a value is sought on the page in any spelling. */
  isTyped?(label: string | number): boolean;
  /** How far the print may differ from a label, given what missing all of it costs, and one letter. By default a tenth. */
  tolerance?(whole: number, letter: number): number;
  /** Its checksum. A value that wraps onto further lines is joined until it passes. */
  isValid?(value: string): boolean;
  /** What `largest` compares. Without it, the length. */
  size?(value: string): number;
  /** Whether OCR may have taken a digit in it for a letter. */
  isConfusable?(text: string): boolean;
  /** It has a sign, may be printed in groups of digits, and takes part in sums. */
  isNumber?: boolean;
  /** It is a day of the calendar, whose day and month may be swapped. */
  isDay?: boolean;
  /** It numbers something, so each digit counts, zeros in front too. */
  isSerial?: boolean;
  /** It is printed in figures, so a lookalike letter beside it may be one of its digits. */
  inFigures?: boolean;
  /** It is free text: it wraps anywhere, and may be shortened or worded in two ways. */
  isProse?: boolean;
  /** It may be printed with or without its legal form. Of equal values, the fuller is reported. */
  isName?: boolean;
  /** A tax office gave it out, and its check digits are evidence where its country can be told. */
  isTaxId?: boolean;
  /** It is printed as part of a number, as `$` is in `$9.00`. */
  isUnit?: boolean;
  /** Its values are the field's `choices`. */
  hasChoices?: boolean;
  /** Two values of it mean two documents. */
  identifies?: boolean;
}

const one = (value: string): string[] => (value ? [value] : []);
const caseless = (value: string): string => value.normalize("NFKC").toLowerCase().replace(/i̇|ı/g, "i");
const codeKey = (value: string): string => caseless(value).replace(/[\s.]/g, "");

const codeTolerance = (whole: number, letter: number): number => Math.max(whole * 0.1, Math.min(whole / 4, letter - 1));

const prose = {
  description: "a text",
  parse: (text) => one(text.trim()),
  key: (value) => caseless(value).replace(/[\s\p{P}]/gu, ""),
  tolerance: (whole) => whole / 4,
  isProse: true,
} satisfies ValueType;

const TABLE = {
  text: prose,
  name: { ...prose, description: "a name", find: findName, key: nameKey, isName: true },
  amount: {
    description: "an amount, such as 1234.50",
    parse: parseAmount,
    find: findAmount,
    question: amountQuestion,
    key: (value) => value.replace(/(\.\d*[1-9])0+$|\.0+$/, "$1").replace(/^-0$/, "0"),
    isCanonical: (value) => /^-?\d+(\.\d+)?$/.test(value),
    isTyped: (label) => typeof label === "number",
    tolerance: (whole, letter) => Math.min(whole / 4, letter - 1),
    size: Number,
    isNumber: true,
    inFigures: true,
    identifies: true,
  },
  date: {
    description: "a whole date, such as 2026-04-03",
    parse: parseDate,
    find: findDate,
    isPartial: isPartialDate,
    question: dateQuestion,
    key: (value) => value,
    isCanonical: (value) => parseDate(value).includes(value),
    isTyped: (label) => /^\d{4}-\d\d-\d\d$/.test(String(label)),
    tolerance: (_, letter) => letter - 1,
    size: Date.parse,
    isDay: true,
    inFigures: true,
    identifies: true,
  },
  identifier: {
    description: "a number or code",
    parse: (text) => one(withoutNumberSign(text)),
    find: findIdentifier,
    withoutDate: (text) => splitDated(text)?.number,
    key: codeKey,
    isConfusable: (text) => /[OQoIl]\d|\d[OQoIl]/.test(text),
    tolerance: codeTolerance,
    isSerial: true,
    identifies: true,
  },
  taxId: {
    description: "a VAT or tax ID",
    parse: parseTaxId,
    find: findTaxId,
    key: taxIdKey,
    // The country's code is no misread digit.
    isConfusable: (text) => /\d[OQoIl]\d/.test(text),
    tolerance: codeTolerance,
    isSerial: true,
    isTaxId: true,
  },
  time: {
    description: "a time of day, such as 19:44",
    parse: parseTime,
    find: findTime,
    key: (value) => value,
    isCanonical: (value) => parseTime(value).includes(value),
    tolerance: (_, letter) => letter - 1,
    inFigures: true,
  },
  currency: {
    description: "a currency, such as EUR",
    parse: parseCurrency,
    find: findCurrency,
    question: currencyQuestion,
    key: (value) => value,
    isCanonical: (value) => parseCurrency(value).includes(value),
    isTyped: (label) => /^[A-Z]{3}$/.test(String(label)),
    tolerance: () => 0,
    isUnit: true,
  },
  iban: {
    description: "an IBAN",
    parse: (text) => one(compactIban(findIban(text))),
    find: findIban,
    key: codeKey,
    tolerance: (_, letter) => 2 * letter - 1,
    isValid: isValidIban,
  },
  choice: { description: "one of the choices", parse: (text) => one(text.trim()), key: codeKey, hasChoices: true },
} satisfies Record<string, ValueType>;

export type FieldType = keyof typeof TABLE;

export const FIELD_TYPES = Object.keys(TABLE) as [FieldType, ...FieldType[]];

/** The record of a field's type. */
export const typeOf = ({ type }: { type: FieldType }): ValueType => TABLE[type];
