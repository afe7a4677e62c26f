import type { Page } from "@kie/document";

/** A mark that documents hardly print, or a capital or a digit within a word of small letters. */
const JUNK = /[\^~|\\<>{}[\]■•»«*_!]|\p{Ll}[\p{Lu}\d]+\p{Ll}|\p{Lu}{2}\p{Ll}\p{Lu}/u;
/** A page with this share of such words is as bad as pages get. */
const WORST = 0.1;

const known = new WeakMap<Page, number>();

/** How badly OCR read a page, from 0 to 1, by the look of its words. Many words files hold no confidence to go by. */
export function pageNoise(page: Page): number {
  if (page.exact) return 0;
  const noise = known.get(page) ?? page.words.filter(({ text }) => JUNK.test(text)).length / page.words.length / WORST;
  known.set(page, noise);
  return Math.min(1, noise);
}
