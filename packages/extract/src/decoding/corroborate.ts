import { type Document, type Field, fold, memoized, typeOf, valueKey, type Word } from "@kie/document";
import type { Mention } from "../candidates/mention.ts";
import { printedNumbers } from "../candidates/printed-numbers.ts";

/** A value with fewer figures or letters than this stands on a page twice by chance. */
const MIN_LENGTH = 3;
const DOMAIN = /(?:@|www\.|\/\/)([\p{L}\d.-]+)\.[a-z]{2,}/giu;

const bare = (text: string): string => fold(text).replace(/[^\p{L}\d]/gu, "");
const wordsOf = ({ pages }: Document): Word[] => pages.flatMap(({ words }) => words);

const printOf = memoized((document: Document) => {
  const words = wordsOf(document);
  return {
    text: words.map(({ text }) => bare(text)).join(""),
    numbers: printedNumbers(words),
    domains: words.flatMap(({ text }) =>
      Array.from(text.matchAll(DOMAIN), ([, name]) => bare(name.replace(/.*\./, ""))),
    ),
  };
}, new WeakMap());

/** Whether a value is printed once more, whatever the model took that for. OCR seldom makes the same slip twice. */
export function isEchoed(document: Document, field: Field, { text, value, words }: Mention): boolean {
  const { isNumber, isUnit, hasChoices, isName } = typeOf(field);
  const own = isName ? valueKey(field.type, text) : bare(text);
  if (words.length === 0 || own.length < MIN_LENGTH || isUnit || hasChoices) return false;
  const print = printOf(document);
  if (!isNumber) return print.text.indexOf(own) !== print.text.lastIndexOf(own);
  const size = Math.abs(Number(value));
  return size > 0 && print.numbers.filter((number) => number === size).length > 1;
}

/** Whether a name is that of one of the document's web or email addresses, as `Acme Tools Ltd` is of `www.acme.com`. */
export function hasDomain(document: Document, field: Field, { text }: Mention): boolean {
  if (!typeOf(field).isProse || /@|www\./i.test(text)) return false;
  const own = valueKey("name", text);
  return printOf(document).domains.some(
    (domain) => Math.min(own.length, domain.length) >= MIN_LENGTH && (own.startsWith(domain) || domain.includes(own)),
  );
}
