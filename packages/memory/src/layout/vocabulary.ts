import { type Document, fold, memoized, pageText } from "@kie/document";

/** An issuer's own wording is on a document's first pages. */
const PAGES = 2;

/** The words that a document opens with, less its figures. */
export const vocabularyOf: (document: Document) => Set<string> = memoized(({ pages }: Document) => {
  const text = pages
    .filter(({ words }) => words.length > 0)
    .slice(0, PAGES)
    .map(pageText)
    .join(" ");
  return new Set(fold(text).match(/\p{L}{3,}/gu));
}, new WeakMap());

/** The share of their words that two documents have in common, from 0 to 1. */
export function likeness(a: Document, b: Document): number {
  const [own, other] = [vocabularyOf(a), vocabularyOf(b)];
  let shared = 0;
  for (const word of own) if (other.has(word)) shared++;
  return shared / Math.sqrt(own.size * other.size) || 0;
}
