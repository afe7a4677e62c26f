import { normalizeBox, once, type Page } from "@kie/document";
import { amounts } from "./amounts.ts";
import { dates } from "./dates.ts";
import { layout } from "./layout.ts";
import { LOGICAL } from "./logical.ts";
import { pattern } from "./pattern.ts";
import { phrase } from "./phrase.ts";
import { POSITIONS } from "./positions.ts";
import { pageStructure, type Structure } from "./structure.ts";
import { textual } from "./textual.ts";
import { totals } from "./totals.ts";

const BASIC = { textual, layout, pattern, amounts };
const HAMDI = { ...POSITIONS, ...LOGICAL };
const GROUPS = { ...BASIC, phrase, totals, dates, ...HAMDI };

export type FeatureName = keyof typeof GROUPS;

export const FEATURE_NAMES = Object.keys(GROUPS) as FeatureName[];
/** The default. */
export const BASIC_FEATURES = Object.keys(BASIC) as FeatureName[];
/** The paper's layout and logical features. */
export const HAMDI_FEATURES = Object.keys(HAMDI) as FeatureName[];

/** The numbers that `wordFeatures` gives for each word. */
export function featureCount(names: readonly FeatureName[]): number {
  return names.reduce((count, name) => count + GROUPS[name].size, 0);
}

/**
 * @param structure the page's, if it is already known
 * @returns for each word, the named groups' features, one group after another
 */
export function wordFeatures(
  page: Page,
  names: readonly FeatureName[] = BASIC_FEATURES,
  structure?: Structure,
): number[][] {
  const words = structure?.words ?? page.words.map(({ text, box }) => ({ text, box: normalizeBox(box, page) }));
  const findStructure = once(() => structure ?? pageStructure(page));
  const rows = words.map((): number[] => []);
  for (const name of names) {
    GROUPS[name].compute(words, findStructure).forEach((values, word) => {
      for (const value of values) rows[word].push(Number(value));
    });
  }
  return rows;
}
