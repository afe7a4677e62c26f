import type { Rule } from "@kie/document";
import { applyRule, resultsOf, termsOf } from "../decoding/arithmetic/apply-rule.ts";
import { choicesOf, isRecordRule } from "../decoding/arithmetic/scope.ts";
import { type TermOf, termFrom } from "../decoding/arithmetic/term.ts";
import type { Choice, Choices } from "../decoding/choice.ts";
import type { Case, Decoded, Finding } from "../decoding/decoded.ts";
import { adjustedVerdict } from "./adjustments.ts";
import { wordsByTotals, wordsInRecord } from "./nearby-words.ts";
import { hasRoundingLine } from "./rounding.ts";

function describe(rule: Rule, results: string[], termOf: TermOf): string {
  const show = (name: string) => {
    const { count, pools } = termOf(name) ?? { count: 0, pools: [] };
    return `${name} (${count === 0 ? "not found" : count === 1 ? pools[0].mention.value : `${count} values`})`;
  };
  const { add = [], subtract = [], multiply, percent } = rule;
  const sum = [add.map(show).join(" + "), ...subtract.map(show)].join(" - ");
  return `${multiply ? multiply.map(show).join(" × ") + (percent ? " %" : "") : sum} is not ${results.map(show).join(" or ")}`;
}

/**
 * A term that was derived from its sum, and the sum's other terms. Whatever one of those lacks has gone into it, so a
 * gap that it leaves in another rule may be a second tax that was missed, and no charge.
 */
function sharersOf({ derivation, mention }: Choice, { fields }: Decoded): Choice[] {
  const { add = [] } = derivation?.rule ?? {};
  return add.includes(mention.field) ? add.flatMap((name) => fields.get(name) ?? []) : [];
}

/**
 * Marks the amounts that the schema's rules confirm, and sends those that disagree to review.
 *
 * @param excused a field whose own rule may fail
 */
export function checkArithmetic(decoded: Case, excused?: string): Finding[] {
  const { document, schema } = decoded;
  const findings: Finding[] = [];
  const suspects: Choice[] = [];

  /** Rows that were read off the page are no case against an e-invoice's sums. */
  const onlyFlags = (rule: Rule): boolean =>
    rule.onMismatch === "flag" ||
    (decoded.xml !== undefined &&
      [...termsOf(rule), ...resultsOf(rule)].some(
        (name) => !Object.hasOwn(schema.fields, name) && choicesOf(decoded, name).some(({ source }) => !source),
      ));

  /** @returns the disagreement, in words */
  function check(rule: Rule, record?: Choices): string[] {
    const valuesOf = (name: string) => (record ? [record.get(name) ?? []].flat() : choicesOf(decoded, name));
    const terms = new Map([...termsOf(rule), ...resultsOf(rule)].map((name) => [name, termFrom(valuesOf(name))]));
    const termOf: TermOf = (name) => terms.get(name);
    let { verdict, results } = applyRule(rule, termOf);
    if (
      !record &&
      !rule.adjusted &&
      (verdict === "holds" || verdict === "broken") &&
      hasRoundingLine(document, rule, termOf)
    ) {
      verdict = "confirmed";
    }
    if (verdict === "broken" && rule.adjusted) {
      const around = record ? [...record.values()] : termsOf(rule).flatMap(valuesOf);
      // XML has no page to show its discounts on, and nothing in it is misread.
      if (around.some(({ source }) => source)) return [];
      if (!record) suspects.push(...results.flatMap(valuesOf).flatMap((result) => sharersOf(result, decoded)));
      const words = record
        ? wordsInRecord(document, around)
        : wordsByTotals(document, decoded, around, results.flatMap(valuesOf));
      verdict = adjustedVerdict(rule, termOf, words);
      if (verdict !== "broken") results = [];
    }
    const involved = [...termsOf(rule), ...results];
    const shown = involved.filter((name) => decoded.fields.has(name) && !schema.fields[name].hidden);
    for (const name of verdict === "confirmed" ? involved : []) {
      for (const choice of valuesOf(name)) {
        choice.confirmed = true;
        choice.confirmedWith = [...(choice.confirmedWith ?? []), shown.filter((other) => other !== name)];
      }
    }
    if (verdict !== "broken" || rule.onMismatch === "ignore" || rule.equals === excused) return [];
    const flags = onlyFlags(rule);
    for (const choice of involved.filter((name) => !flags || !decoded.fields.has(name)).flatMap(valuesOf)) {
      if (flags && record) suspects.push(choice);
      else choice.forcesReview = true;
    }
    return [describe(rule, results, termOf)];
  }

  for (const rule of schema.arithmetic ?? []) {
    const records = [...decoded.groups.values()].flat().filter((record) => record.has(resultsOf(rule)[0]));
    const [first, ...more] = isRecordRule(rule, schema)
      ? records.flatMap((record) => check(rule, record))
      : check(rule);
    if (first === undefined) continue;
    const holds = !onlyFlags(rule);
    const message = `The amounts disagree: ${first}${more.length > 0 ? `, and so in ${more.length} more` : ""}.`;
    findings.push({
      code: holds ? "amounts-disagree" : "records-disagree",
      message,
      holds,
      fields: [...resultsOf(rule), ...termsOf(rule)],
    });
  }
  // Another rule may clear a suspect: of a line that doesn't multiply out, the amount is right if the lines add up.
  for (const choice of suspects) choice.forcesReview ||= !choice.confirmed;
  return findings;
}
