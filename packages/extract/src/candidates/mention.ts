import {
  type Candidate,
  cleanText,
  type Document,
  type Field,
  isReadable,
  isScaled,
  isUnbroken,
  originalBox,
  pageText,
  parseAmount,
  parseChoice,
  type Settled,
  type Settler,
  typeOf,
  unionBox,
  type Word,
} from "@kie/document";
import type { Reading } from "../result/result.ts";
import { attachSign } from "./attach-sign.ts";
import { mendAmount } from "./mend-amount.ts";
import { mendDate } from "./mend-date.ts";
import { pageNoise } from "./page-noise.ts";

/** A candidate, read. */
export interface Mention extends Candidate, Settled {
  text: string;
  /** Those on its page. None if it isn't printed. */
  words: Word[];
  /** Its sign may not be one. */
  doubtful: boolean;
  /** It may be part of a number, take in another, or have been mended. */
  cut?: boolean;
  /** It is an identifier from OCR, with a letter by a digit that may be a digit too. */
  confusable?: boolean;
  /** It is from OCR, and its field asks that arithmetic confirm it. */
  unchecked?: boolean;
  /** OCR itself doubts one of its figures. */
  isIllegible?: boolean;
  /** OCR read it, and gave no confidence. */
  unrated?: boolean;
  /** OCR read it, now or when the file was made. */
  isScanned?: boolean;
  /** Of its page. */
  noise?: number;
}

/** A figure that OCR is less sure of is as likely wrong as right, however sure the model is of its field. */
const LEGIBLE = 0.5;

const isNegative = (text: string) => parseAmount(text).some((value) => value.startsWith("-"));

/** A field's `pattern` never costs an amount its sign. */
function textOf(field: Field, words: Word[]): string {
  const printed = pageText({ words });
  const text = cleanText(field, printed);
  if (!typeOf(field).isNumber || field.pattern === undefined || text === "" || isNegative(text)) return text;
  const whole = cleanText({ ...field, pattern: undefined }, printed);
  return isNegative(whole) ? whole : text;
}

function settleText({ type, choices }: Field, text: string, settle: Settler): Settled | undefined {
  if (!typeOf({ type }).hasChoices || !choices) return isReadable(type, text) ? settle(type, text) : undefined;
  const readings = parseChoice(choices, text);
  return readings.length === 0 ? undefined : { value: readings.length === 1 ? readings[0] : null, readings };
}

/** No rate runs to thousands, so in `5.500 %` the point is a decimal one. */
function settleRate(field: Field, text: string, settle: Settler): Settled | undefined {
  const [value, ...others] = parseAmount(text).filter((reading) => Math.abs(Number(reading)) < 1000);
  return value && others.length === 0 ? { value, readings: [value] } : settleText(field, text, settle);
}

/** What an amount or a date likely was before OCR misread it. */
function mend(field: Field, printed: string, settle: Settler): (Settled & { text: string; cut: true }) | undefined {
  const amount = typeOf(field).isNumber && mendAmount(printed);
  if (amount) return { ...amount, readings: [amount.value], cut: true };
  const text = typeOf(field).isDay && mendDate(printed);
  return text ? { text, ...settle(field.type, text), cut: true } : undefined;
}

/**
 * Undefined if the candidate's words can't state a field of this type.
 *
 * @param options the further spans that the value wraps onto, and whether it is a record's cell
 */
export function readMention(
  document: Document,
  field: Field,
  candidate: Candidate,
  settle: Settler,
  { continued = [], cell }: { continued?: readonly Candidate[]; cell?: boolean } = {},
): Mention | undefined {
  const { isNumber, isProse, isConfusable, withoutDate } = typeOf(field);
  const sheet = document.pages[candidate.page];
  const signed = isNumber ? attachSign(sheet.words, candidate) : undefined;
  const widened = signed !== undefined && signed.end - signed.start > candidate.end - candidate.start;
  // Lists part a record's cells with dashes, so there a sign that the model left out is only a second reading.
  const { start, end, doubtful } =
    cell || !signed ? { start: candidate.start, end: candidate.end, doubtful: widened } : signed;
  const spans = [{ page: candidate.page, start, end }, ...continued];
  const wordsOf = (some: typeof spans) =>
    ([] as Word[]).concat(...some.map((span) => document.pages[span.page].words.slice(span.start, span.end)));
  const whole = textOf(field, wordsOf(spans));
  const printed = withoutDate?.(whole) ?? whole;
  const isRate =
    isNumber && (field.percent || sheet.words[end - 1].text.endsWith("%") || sheet.words[end]?.text === "%");
  const settled = isRate ? settleRate(field, printed, settle) : settleText(field, printed, settle);
  const read = settled ? { text: printed, ...settled } : mend(field, printed, settle);
  if (!read) return undefined;
  const { text, readings } = read;
  const negated = doubtful ? readings.map((reading) => `-${reading}`.replace("--", "")) : [];
  const words = wordsOf(spans.filter(({ page }) => page === candidate.page));
  const exact = sheet.exact && words.every(({ confidence }) => confidence === undefined);
  const confusable = !exact && isConfusable?.(text);
  const wider = isUnbroken(sheet.words.slice(end - 1, end + 1)) ? end + 1 : end;
  const scaled = isNumber && isScaled(pageText({ words: sheet.words.slice(start, wider) }));
  const evidence = {
    value: scaled ? null : read.value,
    // A character that was lost in decoding may have been anything, a minus too.
    suspect: settled?.suspect || words.some((word) => word.text.includes("\uFFFD")),
    doubtful,
    confusable,
    // Some issuers count the date as part of the number.
    ...(printed !== whole && { cut: true }),
    unchecked: field.confirm && !exact,
    isIllegible: !isProse && words.some((word) => /\d/.test(word.text) && (word.confidence ?? 1) < LEGIBLE),
    isScanned: !exact,
    noise: pageNoise(sheet),
    unrated: !sheet.exact && words.some(({ confidence }) => confidence === undefined),
  };
  // Spreading these into one literal would take most of this function's time.
  return Object.assign({}, candidate, read, evidence, {
    start,
    end,
    words,
    readings: [...readings, ...negated, ...(printed === whole ? [] : [whole])],
  });
}

/** A value that stands on no page. */
export function unprinted(field: string, value: string): Mention {
  const nowhere = { page: 0, start: 0, end: 0, words: [] };
  return { field, ...nowhere, probability: 1, text: value, value, readings: [value], doubtful: false };
}

/** A mention as it is reported. Its box leaves out words that cleaning removed. */
export function locate(document: Document, field: Field, { page, words: all, text, value }: Mention): Reading {
  if (all.length === 0) return { text, value };
  let words = all;
  while (words.length > 1 && textOf(field, words.slice(1)) === text) words = words.slice(1);
  while (words.length > 1 && textOf(field, words.slice(0, -1)) === text) words = words.slice(0, -1);
  const box = originalBox(document.pages[page], unionBox(words.map(({ box }) => box)));
  const round = (index: number) => Math.round(box[index] * 100) / 100;
  return { text, value, page: page + 1, box: [round(0), round(1), round(2), round(3)] };
}
