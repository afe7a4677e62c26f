import { type Document, type Rule, type Schema, unionBox, type Word } from "@kie/document";
import type { Choice, Choices } from "../choice.ts";
import type { Decoded, Finding } from "../decoded.ts";
import { adjustedVerdict } from "./adjustments.ts";
import { applyRule, resultsOf, termsOf } from "./apply-rule.ts";
import { choicesOf, isRecordRule } from "./scope.ts";
import { type TermOf, termFrom } from "./term.ts";

/** How many words after a record, and after a whole table, may hold its adjustments. */
const [ROW_REACH, TABLE_REACH] = [8, 200];

/** The other words among `cells` and on their last line, or else those after them, up to `reach` beyond the last. */
function wordsBy({ pages }: Document, cells: Choice[], among: boolean, reach: number): Word[] {
  const mentions = cells.map(({ mention }) => mention).sort((a, b) => a.page - b.page || a.start - b.start);
  const last = mentions[mentions.length - 1];
  const { words } = pages[last.page];
  if (!among) return [...words.slice(last.end), ...(pages[last.page + 1]?.words ?? [])].slice(0, reach);
  const own = new Set(mentions.flatMap((mention) => mention.words));
  const first = mentions.find(({ page }) => page === last.page) ?? last;
  const [, , , bottom] = unionBox(last.words.map(({ box }) => box));
  return words
    .slice(first.start, last.end + reach)
    .filter((word) => !own.has(word) && word.box[1] + word.box[3] < 2 * bottom);
}

function describe(rule: Rule, results: string[], termOf: TermOf): string {
  const show = (name: string) => {
    const { count, pools } = termOf(name) ?? { count: 0, pools: [] };
    return `${name} (${count === 0 ? "not found" : count === 1 ? pools[0].mention.value : `${count} values`})`;
  };
  const { add = [], subtract = [], multiply, percent } = rule;
  const sum = [add.map(show).join(" + "), ...subtract.map(show)].join(" - ");
  return `${multiply ? multiply.map(show).join(" × ") + (percent ? " %" : "") : sum} is not ${results.map(show).join(" or ")}`;
}

/** Marks the amounts that the schema's rules confirm, and bars those that disagree. */
export function checkArithmetic(document: Document, decoded: Decoded, schema: Schema): Finding[] {
  const findings: Finding[] = [];
  const suspects: Choice[] = [];

  /** @returns the disagreement, in words */
  function check(rule: Rule, record?: Choices): string[] {
    const valuesOf = (name: string) => (record ? [record.get(name) ?? []].flat() : choicesOf(decoded, name));
    const terms = new Map([...termsOf(rule), ...resultsOf(rule)].map((name) => [name, termFrom(valuesOf(name))]));
    const termOf: TermOf = (name) => terms.get(name);
    let { verdict, results } = applyRule(rule, termOf);
    if (verdict === "broken" && rule.adjusted) {
      const around = record ? [...record.values()] : termsOf(rule).flatMap(valuesOf);
      // XML has no page to show its discounts on, and nothing in it is misread.
      if (around.some(({ source }) => source)) return [];
      const words = wordsBy(document, around, Boolean(record), record ? ROW_REACH : TABLE_REACH);
      verdict = adjustedVerdict(rule, termOf, words);
      if (verdict !== "broken") results = [];
    }
    const involved = [...termsOf(rule), ...results];
    if (verdict === "confirmed") for (const choice of involved.flatMap(valuesOf)) choice.confirmed = true;
    if (verdict !== "broken" || rule.onMismatch === "ignore") return [];
    const flags = rule.onMismatch === "flag";
    for (const choice of involved.filter((name) => !flags || !decoded.fields.has(name)).flatMap(valuesOf)) {
      if (flags && record) suspects.push(choice);
      else choice.barred = true;
    }
    return [describe(rule, results, termOf)];
  }

  for (const rule of schema.arithmetic ?? []) {
    const records = [...decoded.groups.values()].flat().filter((record) => record.has(resultsOf(rule)[0]));
    const [first, ...more] = isRecordRule(rule, schema)
      ? records.flatMap((record) => check(rule, record))
      : check(rule);
    if (first === undefined) continue;
    const holds = rule.onMismatch !== "flag";
    const message = `The amounts disagree: ${first}${more.length > 0 ? `, and so in ${more.length} more` : ""}.`;
    findings.push({ code: holds ? "amounts-disagree" : "records-disagree", message, holds });
  }
  // Of a line that doesn't multiply out, the amount is right if the lines add up.
  for (const choice of suspects) choice.barred ||= !choice.confirmed;
  return findings;
}
