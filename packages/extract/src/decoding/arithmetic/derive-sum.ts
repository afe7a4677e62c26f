import type { Rule } from "@kie/document";
import { unprinted } from "../../candidates/mention.ts";
import type { Pool } from "../../candidates/pool-mentions.ts";
import { compute, resultsOf, termsOf } from "./apply-rule.ts";
import { formatSum, type TermOf } from "./term.ts";

/** The fields that a rule may derive. */
export const derivedBy = (rule: Rule): string[] =>
  rule.derive === true ? resultsOf(rule) : [rule.derive || []].flat();

/** The same sum, solved for one of its fields. */
function solved(rule: Rule, wanted: string): Rule {
  if (resultsOf(rule).includes(wanted)) return rule;
  return { equals: wanted, add: resultsOf(rule), subtract: rule.add?.filter((name) => name !== wanted) };
}

/** The result of a sum whose terms were found. The sum of one record's amount is that amount, where it is printed. */
export function deriveSum(declared: Rule, wanted: string, termOf: TermOf): Pool | undefined {
  const rule = solved(declared, wanted);
  const computed = compute(rule, termOf);
  if (!computed) return undefined;
  const { value, terms } = computed;
  const inputs = termsOf(rule).filter((name) => termOf(name));
  // With nothing to add or take off, it would only repeat another field.
  if (rule.optional && terms.filter(({ nonzero }) => nonzero > 0).length < 2) return undefined;
  const pools = terms.flatMap((term) => term.pools);
  const derivation = { rule: declared, inputs };
  if (pools.length === 1)
    return { probability: pools[0].probability, mention: pools[0].mention, places: [], derivation };
  // No term is larger than the sum that it is part of.
  const exceeds = rule !== declared && value * terms[0].sum < 0;
  const sum = formatSum(value, Math.max(...terms.map(({ decimals }) => decimals)));
  return {
    probability: pools.reduce((product, { probability }) => product * probability, 1),
    mention: {
      ...unprinted(resultsOf(rule)[0], sum),
      doubtful: exceeds || pools.some(({ mention }) => mention.doubtful),
      unchecked: pools.some(({ mention }) => mention.unchecked),
      cut: pools.some(({ mention }) => mention.cut),
    },
    places: [],
    source: "derived",
    derivation,
  };
}
