import type { Warning } from "@kie/document";
import type { Groups, Labels } from "../dataset.ts";
import type { Region } from "./label-studio/region.ts";

/** What a labels file of any format says of one document. */
export interface LabelRow {
  /** `line 3` or `row 3`. */
  place: string;
  /** Relative to the folder. */
  file: string;
  /** Its name on the review page. */
  name?: string;
  fields: Labels;
  groups: Groups;
  exact?: boolean;
  /** From Label Studio, in place of values. */
  regions?: Region[];
  /** The names of the fields that hold lists of anything but records, which are left out. */
  ignored?: string[];
}

export interface LabelFile {
  rows: LabelRow[];
  warnings?: Warning[];
}

/** Spans join their words by single spaces, so a line break, a no-break space or a loose accent in a label could never match. */
export function singleSpaced(text: string): string {
  return text.replace(/\s+/g, " ").trim().normalize();
}
