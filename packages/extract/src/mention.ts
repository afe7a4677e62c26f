import {
  type Candidate,
  cleanText,
  type Document,
  type Field,
  isReadable,
  originalBox,
  pageText,
  parseAmount,
  type Settled,
  type Settler,
  unionBox,
  type Word,
} from "@kie/document";
import { attachSign } from "./attach-sign.ts";
import type { Reading } from "./result.ts";

/** A candidate, read. */
export interface Mention extends Candidate, Settled {
  text: string;
  /** Its sign may not be one. */
  doubtful: boolean;
}

const isNegative = (text: string) => parseAmount(text).some((value) => value.startsWith("-"));

/** A field's `pattern` never costs an amount its sign. */
function textOf(field: Field, words: Word[]): string {
  const printed = pageText({ words });
  const text = cleanText(field, printed);
  if (field.type !== "amount" || field.pattern === undefined || text === "" || isNegative(text)) return text;
  const whole = cleanText({ ...field, pattern: undefined }, printed);
  return isNegative(whole) ? whole : text;
}

/** Undefined if the candidate's words can't state a field of this type. */
export function readMention(
  document: Document,
  field: Field,
  candidate: Candidate,
  settle: Settler,
): Mention | undefined {
  const { words } = document.pages[candidate.page];
  const { start, end, doubtful } =
    field.type === "amount" ? attachSign(words, candidate) : { ...candidate, doubtful: false };
  const text = textOf(field, words.slice(start, end));
  if (!isReadable(field.type, text)) return undefined;
  const { value, readings } = settle(field.type, text);
  const unsigned = doubtful ? readings.map((reading) => reading.replace("-", "")) : [];
  return { ...candidate, start, end, text, value, readings: [...readings, ...unsigned], doubtful };
}

/** A mention as it is reported. Its box leaves out words that cleaning removed. */
export function locate(document: Document, field: Field, { page, start, end, text, value }: Mention): Reading {
  let words = document.pages[page].words.slice(start, end);
  while (words.length > 1 && textOf(field, words.slice(1)) === text) words = words.slice(1);
  while (words.length > 1 && textOf(field, words.slice(0, -1)) === text) words = words.slice(0, -1);
  const box = originalBox(document.pages[page], unionBox(words.map(({ box }) => box)));
  const round = (index: number) => Math.round(box[index] * 100) / 100;
  return { text, value, page: page + 1, box: [round(0), round(1), round(2), round(3)] };
}
