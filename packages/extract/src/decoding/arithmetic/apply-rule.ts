import type { Rule } from "@kie/document";
import type { Term, TermOf } from "./term.ts";

/**
 * `confirmed` is an agreement that a misreading would hardly give. One that needs rounding or a change of sign, or that
 * only says that two amounts are equal, merely `holds`.
 */
export type Verdict = "confirmed" | "holds" | "broken" | "unknown";

/** The right side of a rule, worked out. */
export interface Computed {
  value: number;
  /** The same with every term taken as positive, for credit notes print their signs on some amounts only. */
  unsigned: number;
  /** How far rounding may have moved the result. */
  slack: number;
  terms: Term[];
}

export const EPSILON = 1e-6;
const CENT = 0.01;
/** Tax is often rounded line by line. */
const PERCENT_SLACK = 0.05;
/** Or it is taken out of the gross sum by a factor with four decimals, such as 0.1304 for 15%. */
const FACTOR_SLACK = 0.0005;

export const resultsOf = ({ equals }: Rule): string[] => [equals].flat();
export const termsOf = ({ add = [], subtract = [], multiply = [] }: Rule): string[] => [
  ...add,
  ...subtract,
  ...multiply,
];

const total = (terms: Term[], of: (term: Term) => number) => terms.reduce((sum, term) => sum + of(term), 0);

/** Undefined if a term is missing or unsettled. */
export function compute(rule: Rule, termOf: TermOf): Computed | undefined {
  if (termsOf(rule).some((name) => !termOf(name) && !rule.optional?.includes(name))) return undefined;
  const [added, taken, factors] = [rule.add, rule.subtract, rule.multiply].map((names = []) =>
    names.flatMap((name) => termOf(name) ?? []),
  );
  const terms = [...added, ...taken, ...factors];
  if (terms.length === 0 || terms.some(({ sum }) => Number.isNaN(sum))) return undefined;
  if (rule.multiply) {
    const value = factors.reduce((product, { sum }) => product * sum, rule.percent ? 0.01 : 1);
    // A price or a quantity with cents may itself be rounded.
    const error = total(factors, ({ size, decimals }) => (decimals >= 2 && size > 0 ? 10 ** -decimals / 2 / size : 0));
    const slack = rule.percent
      ? Math.max(PERCENT_SLACK, FACTOR_SLACK * Math.abs(value))
      : CENT + Math.abs(value) * error;
    return { value, unsigned: Math.abs(value), slack, terms };
  }
  const [gross, off] = [total(added, ({ sum }) => sum), total(taken, ({ size }) => size)];
  return {
    value: gross < 0 ? gross + off : gross - off,
    unsigned: total(added, ({ sum }) => Math.abs(sum)) - off,
    slack: CENT + (CENT / 2) * total(terms, ({ count }) => count),
    terms,
  };
}

/** Whether `result` may be `value`, rounded for cash to five cents or to a whole unit, and with either sign. */
function isNear(result: Term, value: number, slack: number): boolean {
  const isMultiple = (step: number) => Math.abs(result.size / step - Math.round(result.size / step)) < EPSILON;
  // Half a unit is no rounding of a small amount.
  const cash = isMultiple(1) && result.size >= 50 ? 0.5 : isMultiple(0.05) ? 0.025 : 0;
  return Math.abs(result.size - Math.abs(value)) <= Math.max(slack, cash) + EPSILON;
}

function judge(rule: Rule, result: Term, { value, unsigned, slack, terms }: Computed): Verdict {
  const exact = Math.abs(result.sum - value) <= (rule.multiply ? CENT / 2 : 0) + EPSILON;
  if (exact && total(terms, ({ nonzero }) => nonzero) >= 2) return "confirmed";
  return isNear(result, value, slack) || isNear(result, unsigned, slack) ? "holds" : "broken";
}

/** How a rule comes out, and for which of its results. It says nothing of a value that it derived itself. */
export function applyRule(rule: Rule, termOf: TermOf): { verdict: Verdict; results: string[] } {
  const computed = compute(rule, termOf);
  const judged = resultsOf(rule).flatMap((name) => {
    const result = termOf(name);
    if (!computed || !result || Number.isNaN(result.sum)) return [];
    if ([result, ...computed.terms].some(({ pools }) => pools[0].derivation?.rule === rule)) return [];
    return [{ name, verdict: judge(rule, result, computed) }];
  });
  for (const verdict of ["confirmed", "holds", "broken"] as const) {
    const results = judged.filter((one) => one.verdict === verdict).map(({ name }) => name);
    if (results.length > 0) return { verdict, results };
  }
  return { verdict: "unknown", results: [] };
}
