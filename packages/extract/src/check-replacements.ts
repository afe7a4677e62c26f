import type { Schema } from "@kie/document";
import { resultsOf, termsOf } from "./arithmetic/apply-rule.ts";
import { type Choices, choose, type Findings } from "./choice.ts";
import type { Finding } from "./decoded.ts";
import type { Pool } from "./pool-mentions.ts";

/** A candidate this probable is too much of a sign to pass over. */
const MIN_SIGN = 0.05;
/** It takes this much against XML, or for words that arithmetic has shown to be another amount. */
const LIKELY = 0.5;

const sizeOf = (pool?: Pool) => Math.abs(Number(pool?.mention.value ?? Number.NaN));

/**
 * Guards an amount that `replaces` another, as the amount due does the total. Any sign that the two differ, be it only
 * a faint candidate or a deduction, holds the document back until the amount is printed, confirmed and accepted.
 */
export function checkReplacements(choices: Choices, found: Map<string, Findings>, schema: Schema): Finding[] {
  return Object.entries(schema.fields).flatMap(([name, field]): Finding[] => {
    const { replaces } = field;
    if (replaces === undefined || !choices.has(replaces)) return [];
    const usual = sizeOf(choices.get(replaces));
    const deductions = (schema.arithmetic ?? [])
      .filter((rule) => resultsOf(rule).includes(name))
      .flatMap(termsOf)
      .filter((term) => term !== replaces);
    const explained = new Set(
      [...choices]
        .filter(([other, { confirmed }]) => confirmed && ![name, replaces, ...deductions].includes(other))
        .flatMap(([, { mention }]) => mention.words),
    );
    const least = ({ mention, places }: Pool) =>
      choices.get(name)?.source === "xml" || (places.length === 1 && mention.words.some((word) => explained.has(word)))
        ? LIKELY
        : MIN_SIGN;
    const signs = (of: string, harmless: number) =>
      (found.get(of)?.pools ?? []).filter((pool) => pool.probability >= least(pool) && sizeOf(pool) !== harmless);
    const [other] = signs(name, usual);
    if (other && !choices.has(name)) choices.set(name, choose(field, other, found.get(name)));

    const choice = choices.get(name);
    const differs = choice !== undefined && sizeOf(choice) !== usual;
    if (differs && (choice.confirmed || choice.source === "xml") && !choice.barred && !choice.derivation) {
      const message = `${name} (${choice.mention.value}) takes the place of ${replaces}.`;
      return [{ code: "amount-replaced", message, holds: { unless: name } }];
    }
    const doubted = (term: string) => signs(term, 0).length > 0 || (found.get(term)?.unreadable ?? 0) >= LIKELY;
    const illegible = !choice && (found.get(name)?.unreadable ?? 0) >= LIKELY;
    if (!differs && !other && !illegible && !deductions.some(doubted)) return [];
    if (choice) choice.barred = true;
    return [{ code: "amount-in-doubt", message: `${name} may differ from ${replaces}.`, holds: true }];
  });
}
