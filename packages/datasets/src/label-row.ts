import type { Labels } from "./dataset.ts";

/** What a labels file of either format says of one document. */
export interface LabelRow {
  /** `line 3` or `row 3`. */
  place: string;
  /** Relative to the folder. */
  file: string;
  fields: Labels;
  /** The names of the fields that hold lists, which are left out of `fields`. */
  groups: string[];
}

/** Spans join their words by single spaces, so a line break or a no-break space in a label could never match. */
export function singleSpaced(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
