import type { Word } from "@kie/document";

/**
 * A named group of features. Models store the names that they were trained on, so a released group's values must
 * never change: add a new group instead.
 */
export interface FeatureGroup {
  /** Numbers for each word. Most lie between 0 and 1, and none is far outside. */
  size: number;
  /** @param words one page's, in reading order, with their corners in order */
  compute(words: readonly Word[]): (number | boolean)[][];
}
