import type { Word } from "@kie/document";
import type { Choice } from "../../decoding/choice.ts";
import type { Case } from "../../decoding/decoded.ts";
import { likely, MIN_NOTICE, quoted, type Remark, type Sign, signsOf } from "./notices.ts";

/** Whether the buyer has to send money. */
export interface PaymentStatus {
  value: "due" | "paid" | "collected";
  probability: number;
  /** The probability that nothing is to be sent, whether it was paid or will be collected. */
  settled: number;
  /** Why, in a bookkeeper's words. */
  reason?: string;
  /** It is likelier to be due, but `reason` says otherwise. */
  isDisputed?: boolean;
  source: "derived" | "xml";
}

/** The most that is believed of a status which something contradicts, or which nothing on the page states. */
const DOUBTED = 0.75;
/** Many invoices ask for payment whether or not it was made. A notice this sure outweighs that. */
const OVER_BOILERPLATE = 0.98;
/** A notice that is less sure than this gives way to a surer request for payment. */
const WEAK = 0.85;
/** Where a page gives no way to pay, a sign this likely tips the scales. */
const FAINT = 0.25;

const sizeOf = (choice?: Choice): number => Math.abs(Number(choice?.mention.value ?? Number.NaN));
const overlaps = (choice: Choice | undefined, words: Word[]): boolean =>
  choice?.mention.words.some((word) => words.includes(word)) ?? false;

/** `Amount paid 50.00` is a deposit, and `Balance 0.00` says nothing where another sum is asked for. */
function isOfTheWhole({ names, meaning, words }: Remark, due?: Choice, deducted?: Choice): boolean {
  if (names === "zero") return !(sizeOf(due) > 0) && !overlaps(deducted, words);
  return names !== "other" || meaning.collected > meaning.paid;
}

/** Whether the page goes on to ask for money, as a bill does after listing last month's payment. */
function isContradicted(sign: Sign, notices: Remark[], total?: Choice, due?: Choice): boolean {
  if (sign.probability < OVER_BOILERPLATE && likely(notices, "due")) return true;
  if (sign.meaning.collected > sign.meaning.paid) return false;
  if (sign.names === "zero" && sizeOf(due) !== 0) return true;
  const top = (words: Word[]) => words[0]?.box[1] ?? 0;
  const asksAfter = due !== undefined && due.mention.page === sign.page && top(due.mention.words) > top(sign.words);
  return sizeOf(due) > 0 && (sizeOf(due) !== sizeOf(total) || (sign.names === "total" && asksAfter));
}

/** Weighs the notices, the amount due and the e-invoice. A document that asks for no payment, as a credit note, has none. */
export function paymentStatusOf({ schema, fields, xml }: Case, notices: Remark[]): PaymentStatus | undefined {
  const { payment, arithmetic = [] } = schema;
  if (payment?.due === undefined) return undefined;
  const [total, due, kind] = [payment.total, payment.due, payment.kind].map((name) => fields.get(name ?? ""));
  if (Number(total?.mention.value) < 0 || kind?.mention.value === "credit-note") return undefined;
  const deducted = fields.get(arithmetic.find(({ equals }) => equals === payment.due)?.subtract?.[0] ?? "");
  const whole = notices.filter((notice) => isOfTheWhole(notice, due, deducted));
  const [sign] = signsOf(whole, "paid", "collected");

  const stated = xml?.fields.paymentStatus;
  if (stated === "paid" || stated === "collected") {
    const sure = xml?.alternatives.paymentStatus?.length ? DOUBTED : 1;
    const reason = "its e-invoice names several means of payment";
    return { value: stated, probability: sure, settled: sure, reason, source: "xml" };
  }

  const source = "derived";
  const asked = likely(notices, "due");
  const isNil = sizeOf(due) === 0 && sizeOf(total) > 0;
  if (sign && sign.probability >= MIN_NOTICE) {
    const reason = `it says ${quoted(sign)}`;
    if (!isNil && asked && sign.probability < Math.min(WEAK, asked.probability)) {
      const settled = sign.probability / 2;
      return { value: "due", probability: 1 - settled, settled, reason, isDisputed: true, source };
    }
    const [paid, collected] = (["paid", "collected"] as const).map((label) => signsOf(whole, label)[0].probability);
    const isDoubted = !isNil && isContradicted(sign, notices, total, due);
    const settled = isDoubted
      ? Math.min(DOUBTED, sign.probability)
      : Math.max(sign.probability, isNil && due ? due.probability : 0);
    // A bill that is collected often thanks for the last payment too.
    const value = collected >= Math.min(paid, 0.9) ? "collected" : "paid";
    const probability = settled * Math.max(DOUBTED, 1 - Math.min(paid, collected));
    return { value, probability, settled, reason, source };
  }
  // `Advances 0.00` is easily taken for the amount due. Only the sums can show that a bill which asks for payment is nil.
  if (isNil && due && (sizeOf(deducted) > 0 || !asked)) {
    const settled = due.source === "derived" || !deducted ? Math.min(DOUBTED, due.probability) : due.probability;
    return { value: "paid", probability: settled, settled, reason: "nothing is left to pay", source };
  }

  const paidFor = (hint: Sign, settled = Math.min(DOUBTED, hint.probability)): PaymentStatus => ({
    value: hint.meaning.collected > hint.probability / 2 ? "collected" : "paid",
    probability: settled,
    settled,
    reason: `it says ${quoted(hint)}`,
    source,
  });
  const hasDeadline = Object.entries(schema.fields).some(([name, { derive }]) => {
    const [deadline, issued] = [name, derive?.date ?? ""].map((date) => fields.get(date)?.mention.value);
    return deadline && issued && deadline > issued;
  });
  const method = likely(whole, "paid", "collected", "prepaid-method");
  const tender = likely(
    notices.filter(({ names }) => names === "total"),
    "tendered",
  );
  if (method && tender && !asked && !hasDeadline)
    return paidFor(tender, Math.min(method.probability, tender.probability));
  if (method && (method.names !== "zero" || !asked)) return paidFor(method);
  if (stated === "due") {
    const sure = xml?.alternatives.paymentStatus?.length ? DOUBTED : 1;
    return { value: "due", probability: sure, settled: 1 - sure, source: "xml" };
  }
  if (tender) return paidFor(tender);

  // Nothing says that it is paid. But a bill that is due says when or how to pay it, and a till's does neither.
  if (!asked && !hasDeadline) {
    const hasAccount = fields.has(payment.account ?? "") || fields.has(payment.reference ?? "");
    const nonzero = notices.filter(({ names }) => names !== "zero");
    const hint = hasAccount
      ? likely(nonzero, "tendered")
      : signsOf(nonzero, "paid", "prepaid-method", "tendered").find(({ probability }) => probability >= FAINT);
    if (hint) return paidFor(hint);
    if (!total) return undefined;
  }
  const settled = sign?.probability ?? 0;
  return {
    value: "due",
    probability: (1 - settled) * Math.max(asked?.probability ?? 0, hasDeadline ? 0.99 : DOUBTED),
    settled,
    source,
  };
}
