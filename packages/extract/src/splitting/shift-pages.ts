import { type Fields, valuesOf } from "../result/result.ts";

/** Adds to the page number of every value and candidate, in place. */
export function shiftPages(fields: Fields, by: number): void {
  for (const { value } of valuesOf(fields)) {
    for (const reading of [value, ...value.candidates]) if (reading.page) reading.page += by;
  }
}
