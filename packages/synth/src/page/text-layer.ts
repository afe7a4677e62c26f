import { normalizeBox, type Page, readingOrder, type Word } from "@kie/document";
import type { Random } from "../random.ts";
import { inkOf } from "./ink.ts";
import type { Sheet } from "./sheet.ts";

/** The words as a PDF's text layer gives them, with `scale` points to the sheet's unit. */
export function textLayer(sheet: Sheet, scale: number, random: Random): Page {
  const points = (length: number): number => Math.round(length * scale * 100) / 100;
  const size = { width: points(sheet.width), height: points(sheet.height) };
  // A box spans the font's whole height or, with some readers, only the ink.
  const [ascent, descent, tight] = [random.between(1.02, 1.32), random.between(0.22, 0.34), random.chance(0.2)];
  const words = sheet.words.map(({ text, label, otherLabels, type, left, right, baseline }): Word => {
    const [above, below] = tight ? inkOf(text) : [ascent, descent];
    const [top, bottom] = [baseline - above * type.size, baseline + below * type.size];
    const box = normalizeBox([points(left), points(top), points(right), points(bottom)], size);
    return { text, box, ...(label && { label }), ...(otherLabels && { otherLabels }) };
  });
  return { ...size, words: readingOrder(words) };
}
