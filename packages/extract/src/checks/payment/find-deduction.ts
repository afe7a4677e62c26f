import { type Document, pageText, type Word } from "@kie/document";
import { sizesIn } from "../../candidates/printed-numbers.ts";
import { EPSILON } from "../../decoding/arithmetic/apply-rule.ts";
import type { Choice } from "../../decoding/choice.ts";
import { type Amount, printedAmounts } from "./printed-amounts.ts";

/** The document's other amounts: the words that the model takes for them, and the sizes of those that were chosen. */
export interface Others {
  words: Set<Word>;
  sizes: Set<number>;
}

/** How many amounts may stand between a total and its deductions, as included tax does, and how many those may be. */
const [MAX_SKIPPED, MAX_DEDUCTIONS] = [3, 3];
/** In words. */
const NEAR = 15;
/** In percent. A larger share of the total is no discount for paying early. */
const MAX_DISCOUNT = 4;

const cents = (size: number) => Math.round(100 * size);
const isSize = (amount: Amount | undefined, size: number) => amount?.sizes.some((own) => cents(own) === cents(size));
const isNear = (a: Amount, b: Amount) => a.page === b.page && b.index - a.index <= NEAR;

/** Whether an amount is a small share of the total, with its rate printed by it. */
export function isDiscount(
  { pages }: Document,
  total: number,
  { page, index, sizes }: Pick<Amount, "page" | "index" | "sizes">,
): boolean {
  const around = pageText({ words: pages[page].words.slice(Math.max(0, index - NEAR), index + NEAR) });
  return (around.match(/(?<![\d.,])\d(?:[.,]\d\d?)?(?= ?%)/g) ?? [])
    .flatMap(sizesIn)
    .some((rate) => rate <= MAX_DISCOUNT && sizes.some((size) => Math.abs(size - (total * rate) / 100) < 0.011));
}

/** Amounts that follow the total, and may be taken off it. */
interface Deduction {
  total: Amount;
  taken: Amount[];
  /** Whether they come right after the total. */
  isFirst: boolean;
  /** What they would leave, and the next amounts on the page. */
  balance: number;
  after: Amount[];
}

/**
 * The text of an amount that the page takes off the sum to pay, whatever the model made of it.
 *
 * @param payable the fields that state the sum to pay, all with the same size
 */
export function findDeduction(document: Document, payable: Choice[], others: Others): string | undefined {
  const { value } = payable[0].mention;
  const sum = Number(value);
  if (!(sum > 0)) return undefined;
  const amounts = printedAmounts(document, Boolean(value?.includes(".")));
  const isTagged = ({ word }: Amount) => others.words.has(word);
  const isOther = (amount: Amount) => isTagged(amount) || amount.sizes.some((size) => others.sizes.has(size));
  const isOffer = (amount: Amount) => isDiscount(document, sum, amount);
  /** The sizes that are printed up to the total in hand. */
  const earlier = new Set<number>();

  /** `Total 119.00`, `Deposit -50.00`. Less than one is rounding. */
  const isMinusAfter = (total: Amount, [next, then]: Amount[]) =>
    next?.minus && isNear(total, next) && next.sizes[0] >= 1 && !isOther(next) && !isOffer(next) && !isSize(then, sum);

  /** `Please pay 69.00` in the letterhead, then `Total 119.00`, `Deposit 50.00`. */
  const leavesEarlierBalance = ({ taken, isFirst, balance, after }: Deduction) =>
    !isSize(after[0], balance) && isFirst && balance > EPSILON && !taken.some(isOther) && earlier.has(cents(balance));

  /** `Total 119.00`, `Deposit 50.00`, `Balance 69.00`. */
  function leavesNextBalance({ total, taken, balance, after: [next, ...later] }: Deduction): boolean {
    if (!isSize(next, balance) || isTagged(next) || isOffer(next)) return false;
    if (taken.some(({ minus }) => minus) && !taken.some(isTagged)) return true;
    // Tables repeat a total beside a zero for tax, freight or arrears, and then repeat it again.
    if (balance < EPSILON) return !taken.some(isTagged) && !later.some((amount) => isSize(amount, sum));
    const areItsParts = !isNear(total, taken[0]) && isSize(later[0], sum);
    return !areItsParts && ![...taken, next].every(isOther);
  }

  function* deductionsAfter(at: number): Generator<Deduction> {
    for (let first = at + 1; first <= at + 1 + MAX_SKIPPED; first++) {
      for (let end = first + 1; end <= Math.min(amounts.length, first + MAX_DEDUCTIONS); end++) {
        const [taken, after] = [amounts.slice(first, end), amounts.slice(end, end + 6)];
        if (taken.some(isOffer)) continue;
        const balances = taken.reduce(
          (left, { sizes }) => left.flatMap((one) => sizes.map((size) => one - size)),
          [sum],
        );
        for (const balance of balances.filter((left) => left <= sum - EPSILON)) {
          yield { total: amounts[at], taken, isFirst: first === at + 1, balance, after };
        }
      }
    }
  }

  const ends = new Set(
    payable
      .flatMap(({ mention, places }) => [mention, ...places.filter(({ probability }) => probability >= 0.5)])
      .flatMap(({ page, end }) => document.pages[page]?.words.slice(Math.max(0, end - 3), end) ?? []),
  );
  for (const [at, amount] of amounts.entries()) {
    if (!isOther(amount)) for (const size of amount.sizes) earlier.add(cents(size));
    if (!ends.has(amount.word) || !isSize(amount, sum)) continue;
    if (isMinusAfter(amount, amounts.slice(at + 1, at + 3))) return amounts[at + 1].text;
    for (const deduction of deductionsAfter(at)) {
      if (leavesEarlierBalance(deduction) || leavesNextBalance(deduction)) return deduction.taken[0].text;
    }
  }
  return undefined;
}
