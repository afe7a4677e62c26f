import type { Page } from "@kie/document";
import type { Random } from "../random.ts";
import { type Faults, misread, randomFaults } from "./misread.ts";
import { recognize } from "./recognize.ts";
import type { Sheet } from "./sheet.ts";
import { textLayer } from "./text-layer.ts";
import { FLAT, type View, viewOf } from "./view.ts";

export interface ReadOptions {
  /** Points to the sheets' unit. */
  scale: number;
  /** Never a scan. */
  clean?: boolean;
  /** Always a scan, and a poor one. */
  isOld?: boolean;
}

const SCAN_PIXELS = 1650;

function scanFaults(random: Random, isOld: boolean): Faults {
  const faults = randomFaults(random);
  const share = isOld ? 1 : 0.35;
  return {
    ...faults,
    confuse: faults.confuse * share,
    lose: faults.lose * share,
    drop: faults.drop * share * 0.6,
    speck: faults.speck * share,
    join: random.logBetween(0.003, 0.08),
  };
}

/** Misspells the words around the values, as OCR does with headings in small or shaded type. */
function smudged(sheet: Sheet, confuse: number, random: Random): Sheet {
  const faults = { confuse, lose: confuse / 3, drop: 0, join: 0, split: 0, speck: 0 };
  const words = sheet.words.map((word) => {
    if (word.label || !/^\p{L}{3}/u.test(word.text)) return word;
    return { ...word, text: misread([{ text: word.text, box: [0, 0, 1, 1] }], faults, random)[0]?.text ?? word.text };
  });
  return { ...sheet, words };
}

/** The sheets' words as a PDF's text layer gives them or, if they are `scanned`, as OCR does. */
export function readSheets(
  sheets: Sheet[],
  { scale, clean, isOld = false }: ReadOptions,
  random: Random,
): { pages: Page[]; views: View[]; scanned: boolean } {
  const scanned = !clean && random.chance(isOld ? 1 : 0.28);
  const pose = scanned ? { ...FLAT, angle: random.around(0.015) } : FLAT;
  const views = sheets.map((sheet) => viewOf(sheet, pose, SCAN_PIXELS));
  const faults = scanned && random.chance(isOld ? 1 : 0.8) ? scanFaults(random, isOld) : undefined;
  const inked = random.chance(0.5);
  const smudge = faults && random.chance(0.35) ? random.between(0.02, 0.12) : 0;
  const pages = sheets.map(
    (sheet, page): Page =>
      scanned
        ? recognize(smudge ? smudged(sheet, smudge, random) : sheet, views[page], random, {
            faults: () => faults,
            inked,
          })
        : textLayer(sheet, scale, random),
  );
  return { pages, views, scanned };
}
