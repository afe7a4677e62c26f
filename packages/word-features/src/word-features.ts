import { normalizeBox, type Page } from "@kie/document";
import { amounts } from "./amounts.ts";
import { layout } from "./layout.ts";
import { pattern } from "./pattern.ts";
import { textual } from "./textual.ts";

const GROUPS = { textual, layout, pattern, amounts };

export type FeatureName = keyof typeof GROUPS;

export const FEATURE_NAMES = Object.keys(GROUPS) as FeatureName[];

/** The numbers that `wordFeatures` gives for each word. */
export function featureCount(names: readonly FeatureName[]): number {
  return names.reduce((count, name) => count + GROUPS[name].size, 0);
}

/** @returns for each word, the named groups' features, one group after another */
export function wordFeatures(page: Page, names: readonly FeatureName[] = FEATURE_NAMES): number[][] {
  const words = page.words.map(({ text, box }) => ({ text, box: normalizeBox(box, page) }));
  const groups = names.map((name) => GROUPS[name].compute(words));
  return words.map((_, index) => groups.flatMap((rows) => rows[index].map(Number)));
}
