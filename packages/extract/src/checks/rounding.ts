import type { Document, Rule } from "@kie/document";
import { printedNumbers } from "../candidates/printed-numbers.ts";
import { compute, EPSILON, resultsOf } from "../decoding/arithmetic/apply-rule.ts";
import type { TermOf } from "../decoding/arithmetic/term.ts";

/** Cash is rounded to five cents or to a multiple of that. */
const STEP = 0.05;

/** Whether one amount may be another, rounded for cash. Some issuers always round up to a whole unit. */
export function isRounded(round: number, exact: number): boolean {
  const isMultiple = (step: number) => Math.abs(round / step - Math.round(round / step)) < EPSILON;
  // Most of a unit is no rounding of a small amount.
  const reach = isMultiple(1) && round >= 50 ? 1 - 2 * EPSILON : isMultiple(STEP) ? STEP : 0;
  return Math.abs(round - exact) <= reach + EPSILON;
}

/** Whether a sum's result is rounded, and the page has a line for exactly that difference. */
export function hasRoundingLine({ pages }: Document, rule: Rule, termOf: TermOf): boolean {
  const [computed, result] = [rule.add && compute(rule, termOf), termOf(resultsOf(rule)[0])];
  if (!computed || !result || !isRounded(result.size, Math.abs(computed.value))) return false;
  const difference = Math.abs(result.sum - computed.value);
  const printed = pages.flatMap(({ words }) => printedNumbers(words));
  return difference > EPSILON && printed.some((number) => Math.abs(number - difference) < EPSILON);
}
