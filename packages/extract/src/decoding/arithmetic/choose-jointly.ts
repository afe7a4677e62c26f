import type { Rule } from "@kie/document";
import type { Pool } from "../../candidates/pool-mentions.ts";
import { applyRule, type Verdict } from "./apply-rule.ts";
import { derivedBy, deriveSum } from "./derive-sum.ts";
import { type Term, type TermOf, termFrom } from "./term.ts";

/** A value that a field may take, or its absence, with its log probability. */
export interface Option {
  pool?: Pool;
  score: number;
}

/**
 * In log odds. The penalty is small on purpose: a larger one would make a disagreement go away by dropping a value
 * that the model is sure of.
 */
const SCORES: Record<Verdict, number> = { confirmed: 4, holds: 0, unknown: 0, broken: -Math.log(4) };
const MAX_COMBINATIONS = 1000;

export const optionOf = (pool: Pool): Option => ({ pool, score: Math.log(Math.max(pool.probability, 1e-6)) });

/** Each field's options, best first, less those that are furthest behind, until few enough combinations are left. */
function shortlist(options: Map<string, Option[]>): [string, Option[]][] {
  const lists = Array.from(options, ([name, all]): [string, Option[]] => [
    name,
    all.toSorted((a, b) => b.score - a.score).slice(0, 8),
  ]);
  const lag = ([, list]: (typeof lists)[number]) =>
    list.length > 1 ? list[0].score - list[list.length - 1].score : -1;
  while (lists.reduce((product, [, list]) => product * list.length, 1) > MAX_COMBINATIONS) {
    lists.reduce((worst, list) => (lag(list) > lag(worst) ? list : worst))[1].pop();
  }
  return lists;
}

/**
 * The combination of options that is most probable once the rules have had their say, with what they derive from it.
 *
 * @param fixed the terms that have no options: the columns of groups
 */
export function chooseJointly(options: Map<string, Option[]>, rules: Rule[], fixed?: TermOf): Map<string, Pool> {
  const lists = shortlist(options).map(([name, list]) => ({
    name,
    list: list.map(({ pool, score }) => ({ score, term: termFrom(pool ? [pool] : []) })),
  }));
  let best = { score: -Infinity, terms: new Map<string, Term | undefined>() };

  function rate(chosen: typeof best.terms, prior: number): void {
    const terms = new Map(chosen);
    const termOf: TermOf = (name) => terms.get(name) ?? fixed?.(name);
    for (const rule of rules) {
      for (const name of derivedBy(rule)) {
        const derived = !termOf(name) && deriveSum(rule, name, termOf);
        if (derived) terms.set(name, termFrom([derived]));
      }
    }
    const score = rules.reduce((sum, rule) => {
      const gain = SCORES[applyRule(rule, termOf).verdict];
      return sum + ((rule.onMismatch ?? "review") === "review" ? gain : Math.max(0, gain));
    }, prior);
    if (score > best.score) best = { score, terms };
  }

  const chosen: typeof best.terms = new Map();
  (function search(depth: number, prior: number): void {
    if (depth === lists.length) rate(chosen, prior);
    for (const { term, score } of lists[depth]?.list ?? []) {
      chosen.set(lists[depth].name, term);
      search(depth + 1, prior + score);
    }
  })(0, 0);
  return new Map([...best.terms].flatMap(([name, term]) => (term ? [[name, term.pools[0]] as const] : [])));
}
