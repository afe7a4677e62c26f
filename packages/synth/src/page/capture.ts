import { type Box, normalizeBox, type Page, readingOrder, type Word } from "@kie/document";
import type { Random } from "../random.ts";
import { misread, randomFaults } from "./misread.ts";
import { photograph } from "./photograph.ts";
import { print } from "./print.ts";
import type { Sheet } from "./sheet.ts";
import { FLAT, randomPose, type View, viewOf } from "./view.ts";
import { PRISTINE, randomWear } from "./wear.ts";

const LONG_SIDE = 1000;
const MISREAD_SHARE = 0.6;

export interface CaptureOptions {
  /** No damage and no OCR errors. */
  clean?: boolean;
  /** Labels that a word loses when OCR joins it to another. */
  alone?: readonly string[];
}

/** A sheet as a camera or scanner and then an OCR engine would deliver it: a grey JPEG and its words. */
export async function capture(
  sheet: Sheet,
  random: Random,
  { clean, alone }: CaptureOptions = {},
): Promise<{ jpeg: Buffer; page: Page }> {
  const kind = random.weighted({ photo: 4, scan: 1 });
  const view = viewOf(sheet, clean ? FLAT : randomPose(random, kind), LONG_SIDE);
  const wear = clean ? PRISTINE : randomWear(random, kind);
  const jpeg = await photograph(print(sheet, view.scale, random), view, wear, random);
  return { jpeg, page: readSheet(sheet, view, random, { clean, alone }) };
}

/** Only the words of a photographed sheet, which takes a fraction of the time. */
export function captureWords(sheet: Sheet, random: Random, options: CaptureOptions = {}): Page {
  return readSheet(
    sheet,
    viewOf(sheet, options.clean ? FLAT : randomPose(random, "photo"), LONG_SIDE),
    random,
    options,
  );
}

function readSheet(sheet: Sheet, view: View, random: Random, { clean, alone }: CaptureOptions): Page {
  // Engines differ in how much room they leave around the letters, and few report a rule of dashes.
  const [padX, padY, jitter] = [random.between(0, 0.25), random.between(0.08, 0.42), random.between(0, 0.18)];
  const readsRules = random.chance(0.15);
  const exact = sheet.words
    .filter(({ text }) => readsRules || !/^[-=_.*#]{4,}$/.test(text))
    .map(({ text, label, type, left, right, baseline }): Word => {
      const pad = (share: number): number => type.size * Math.max(0, share + random.around(jitter));
      const top = baseline - type.size - pad(padY);
      return { text, label, box: view.project([left - pad(padX), top, right + pad(padX), baseline + pad(padY + 0.1)]) };
    });
  const read = !clean && random.chance(MISREAD_SHARE) ? misread(exact, randomFaults(random), random, alone) : exact;
  const words = read.map(({ text, box, label }) => ({
    text,
    box: inWholePixels(normalizeBox(box, view)),
    ...(label && { label }),
  }));
  return { width: view.width, height: view.height, words: readingOrder(words) };
}

function inWholePixels([x0, y0, x1, y1]: Box): Box {
  return [Math.floor(x0), Math.floor(y0), Math.ceil(x1), Math.ceil(y1)];
}
