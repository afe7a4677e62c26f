import { spanFields, typeOf } from "@kie/document";
import type { Pool } from "../../candidates/pool-mentions.ts";
import { compute, resultsOf, termsOf } from "../../decoding/arithmetic/apply-rule.ts";
import { termFrom } from "../../decoding/arithmetic/term.ts";
import { type Choice, choose, isStated } from "../../decoding/choice.ts";
import type { Case, Finding } from "../../decoding/decoded.ts";
import { isRounded } from "../rounding.ts";
import { isAside } from "./asides.ts";
import { findCue } from "./find-cue.ts";
import { findDeduction } from "./find-deduction.ts";
import { likely, quoted, type Remark } from "./notices.ts";

/** A missed payment is paid twice, so a line with another amount needs less than other notices to hold a document. */
const MIN_PAYMENT = 1 / 3;

/** A candidate this probable is too much of a sign to pass over. */
const MIN_SIGN = 0.05;
/** It takes this much against XML or a code, or for words that arithmetic has shown to be another amount. */
const LIKELY = 0.5;

const numberOf = (pool?: Pool) => Number(pool?.mention.value ?? Number.NaN);
const sizeOf = (pool?: Pool) => Math.abs(numberOf(pool));

/** An amount that `replaces` a total, as the amount due does. */
interface Replacement extends Case {
  name: string;
  total: Choice;
  totalName: string;
  /** The fields that its rules take off the total. */
  deductions: string[];
  /** The document's further amounts, such as its tax. */
  isOther(name: string): boolean;
  others: Choice[];
  notices: Remark[];
  /** It differs from the total, and arithmetic, XML or a code shows why. */
  isExplained: boolean;
}

/** The model's candidates for a field that count as a sign, but for those of one harmless size. */
function signsOf(own: Omit<Replacement, "isExplained">, of: string, harmless: number): Pool[] {
  const { name, fields, found, others, total } = own;
  const explained = new Set(others.filter(({ confirmed }) => confirmed).flatMap(({ mention }) => mention.words));
  const isAnother = ({ mention, places }: Pool) =>
    places.length === 1 && mention.words.some((word) => explained.has(word));
  const least = (pool: Pool) => (isStated(fields.get(name)) || isAnother(pool) ? LIKELY : MIN_SIGN);
  return (found.get(of)?.pools ?? []).filter(
    (pool) => pool.probability >= least(pool) && sizeOf(pool) !== harmless && !isAside(own, total, pool),
  );
}

const isIllegible = ({ found }: Case, name: string): boolean => (found.get(name)?.unreadable ?? 0) >= LIKELY;

/** The amounts that state the sum to pay. */
function payable({ name, fields, total, isExplained }: Replacement): Choice[] {
  const own = fields.get(name) ?? total;
  return isExplained ? [own] : [own, total];
}

/** Each rule gives its reason to doubt the sum to pay, or nothing. The first that does is reported. */
const DOUBTS: Record<string, (replacement: Replacement) => string | false | undefined> = {
  /** `Total 119.00`, `Balance 69.00`, and no deposit between them. */
  anotherAmountDue(own) {
    const choice = own.fields.get(own.name);
    const differs = choice ? !isRounded(sizeOf(choice), sizeOf(own.total)) : isIllegible(own, own.name);
    return (
      !own.isExplained &&
      (differs || signsOf(own, own.name, sizeOf(own.total)).length > 0) &&
      "the page seems to ask for another amount"
    );
  },
  /** `Total 119.00`, `Deposit 50.00`, and no balance. */
  taggedDeduction: (own) =>
    !own.isExplained &&
    own.deductions.some((term) => signsOf(own, term, 0).length > 0 || isIllegible(own, term)) &&
    "a part seems to have been paid",
  /** `Net -100.00`, `Tax -19.00`, `Total 119.00`. */
  unsignedCredit(own) {
    const termOf = (name: string) => termFrom([own.fields.get(name) ?? []].flat());
    const rules = (own.schema.arithmetic ?? []).filter(({ equals }) => equals === own.totalName);
    const sums = [numberOf(own.total), ...rules.map((rule) => compute(rule, termOf)?.value ?? 0)];
    return numberOf(payable(own)[0]) > 0 && sums.some((sum) => sum < 0) && "the amounts are a credit";
  },
  /** `Total 119.00`, `Voucher -50.00`, which the model missed. */
  untaggedDeduction(own) {
    const words = own.candidates
      .filter((span) => span.probability >= LIKELY && own.isOther(span.field))
      .flatMap(({ page, start, end }) => own.document.pages[page].words.slice(start, end));
    const deduction = findDeduction(own.document, payable(own), {
      words: new Set(words),
      sizes: new Set(own.others.map(sizeOf)),
    });
    return deduction && `the page seems to take off ${deduction}`;
  },
  /** `We have received your deposit of 50.00.` */
  partPayment({ isExplained, notices: all, others }) {
    // A line that states the tax is about the tax, whatever it says of paying.
    const taken = new Set(others.filter(({ confirmed }) => confirmed).flatMap(({ mention }) => mention.words));
    const notices = all.filter(({ words }) => !words.some((word) => taken.has(word)));
    const named = notices.filter(({ names }) => names === "other");
    const sign =
      named.find(({ meaning }) => meaning["part-paid"] + meaning.paid >= MIN_PAYMENT) ??
      likely(
        notices.filter(({ names, words }) => names !== "zero" && words.length > 1),
        "part-paid",
      );
    return !isExplained && sign && `the page says ${quoted(sign)}`;
  },
  /** A line that matches the field's `cue`. */
  cue({ isExplained, document, schema, name }) {
    const { cue } = schema.fields[name];
    const line = !isExplained && cue !== undefined && findCue(document, cue);
    return line && `the page says "${line}"`;
  },
};

/**
 * Guards an amount that `replaces` another, as the amount due does the total. Any sign that the two differ holds the
 * document back until the amount is printed, confirmed and accepted.
 */
export function checkReplacements(decoded: Case, notices: Remark[]): Finding[] {
  const { schema, fields, found } = decoded;
  const declared = spanFields(schema);
  return Object.entries(schema.fields).flatMap(([name, field]): Finding[] => {
    const { replaces: totalName = "" } = field;
    const total = fields.get(totalName);
    if (!total) return [];
    const rules = (schema.arithmetic ?? []).filter((rule) => resultsOf(rule).includes(name));
    const deductions = rules.flatMap(termsOf).filter((term) => term !== totalName);
    const isOther = (other: string) =>
      Object.hasOwn(declared, other) &&
      typeOf(declared[other]).isNumber === true &&
      ![name, totalName, ...deductions].includes(other);
    const others = [...fields].filter(([other]) => isOther(other)).map(([, choice]) => choice);
    const known = { ...decoded, name, total, totalName, deductions, isOther, others, notices };

    const [rival] = signsOf(known, name, sizeOf(total));
    if (rival && !fields.has(name)) fields.set(name, choose(field, rival, found.get(name)));
    const choice = fields.get(name);
    const isExplained =
      choice !== undefined &&
      sizeOf(choice) !== sizeOf(total) &&
      (choice.confirmed || isStated(choice)) &&
      !choice.forcesReview &&
      !choice.derivation;

    for (const doubt of Object.values(DOUBTS)) {
      const reason = doubt({ ...known, isExplained });
      if (!reason) continue;
      if (choice) choice.forcesReview = true;
      const message = `${name} may differ from ${isExplained ? choice.mention.value : totalName}: ${reason}.`;
      return [{ code: "amount-in-doubt", message, holds: true, fields: [name, totalName] }];
    }
    if (!isExplained) return [];
    const message = `${name} (${choice.mention.value}) takes the place of ${totalName}.`;
    return [{ code: "amount-replaced", message, holds: { unless: name }, fields: [name, totalName] }];
  });
}
