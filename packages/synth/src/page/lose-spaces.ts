import type { Page } from "@kie/document";
import type { Random } from "../random.ts";
import { misread } from "./misread.ts";
import { wordOf } from "./sheet.ts";

/** PP-OCR reads whole lines, and in tight or small type it loses many of their spaces. Two fields are never joined. */
export function loseSpaces(page: Page, random: Random): Page {
  const faults = { confuse: 0, lose: 0, drop: 0, join: random.between(0.15, 0.8), split: 0, speck: 0 };
  return { ...page, words: misread(page.words, faults, random, ["currency"]).map((word) => wordOf(word, word.box)) };
}
