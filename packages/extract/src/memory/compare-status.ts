import { type Document, memoized } from "@kie/document";
import { compact, isExact, type Match, similarity } from "@kie/memory";
import { type Label, type Notice, readNotices } from "@kie/notices";
import { MIN_NOTICE, namedBy, type Remark } from "../checks/payment/notices.ts";
import { isStated } from "../decoding/choice.ts";
import type { Case } from "../decoding/decoded.ts";
import { labelsIn, type Recollection } from "./recollect.ts";
import { disagree, SETTLED, setConstant } from "./remembered.ts";

const SETTLING: Label[] = ["paid", "collected", "prepaid-method"];
const ASKING: Label[] = ["due", "declined"];
const NO_SALE: Label[] = ["cancelled", "not-payable", "self-billed", "refund", "account-changed"];
/** How alike two readings by OCR of one sentence are. */
const MISREAD = 0.8;

const weightOf = ({ meaning }: Notice, labels: Label[]): number =>
  labels.reduce((sum, label) => sum + meaning[label], 0);
const says = (notice: Notice, labels: Label[]): boolean => weightOf(notice, labels) >= MIN_NOTICE;
const noticesOf = memoized((document: Document) => readNotices(document), new WeakMap());
/** `Paid 0` is not `Paid 500`. */
const wordingOf = ({ text }: Notice): string => compact(text).replace(/\d+/g, (digits) => (Number(digits) ? "#" : "0"));

/**
 * Whether a known document has the same sentence, but for its figures, and was confirmed as what the sentence would
 * deny: `Do not pay` in its small print, on an invoice that was due. Sentences are compared whole, since `Unpaid` holds
 * `paid`.
 */
export function isDismissed({ document, matches, isSure, schema }: Recollection, notice: Remark): boolean {
  const { status = "", kind = "", total = "", due = "" } = schema.payment ?? {};
  const meant = [SETTLING, NO_SALE, ["part-paid"] as Label[]].find((labels) => says(notice, labels));
  if (!isSure || !meant) return false;
  return matches.some(({ labels, lesson }) => {
    const isSale = (labels[kind] ?? "invoice") === "invoice" && Number(labels[total]) > 0;
    const isWhollyDue = labels[status] === "due" && Number(labels[due] ?? labels[total]) === Number(labels[total]);
    if (!(meant === NO_SALE ? isSale : isWhollyDue && notice.names !== "total")) return false;
    const isRead = !isExact(document) || !isExact(lesson.document);
    return noticesOf(lesson.document).some((old) => {
      const [was, is] = [old, notice].map(wordingOf);
      // A `not` makes it longer, as a misread letter doesn't.
      const isMisread = isRead && Math.abs(was.length - is.length) <= 1 && similarity(was, is) >= MISREAD;
      return (
        (was === is || (isMisread && says(old, meant))) &&
        namedBy(old, Math.abs(Number(labels[total]))) === notice.names
      );
    });
  });
}

/**
 * An issuer that is always paid by card often says so in words that nothing understands. Its usual status holds while
 * its notices stay the same. Where the page also gives an account, someone may have paid the last one by hand.
 */
export function compareStatus(
  decoded: Case,
  { document, history, matches, isSure, schema, roles }: Recollection,
): void {
  const { fields } = decoded;
  const { status: name = "", due = "" } = schema.payment ?? {};
  const status = fields.get(name);
  const labels = labelsIn(history, name);
  const [usual, other] = new Set(labels);
  if (!isSure || !status || isStated(status) || typeof usual !== "string" || other !== undefined) return;
  const read = status.mention.value;
  if (usual === "due") {
    if (read === usual)
      Object.assign(status, { probability: Math.max(status.probability, SETTLED), recalled: SETTLED });
    return;
  }

  const has = (of: Document, label: Label) => noticesOf(of).some((notice) => says(notice, [label]));
  const isAsBefore = ({ lesson: { document: known } }: Match) =>
    ASKING.every((label) => has(known, label) || !has(document, label)) &&
    (read === usual || SETTLING.every((label) => has(known, label) === has(document, label)));
  if (!matches.some(isAsBefore)) return;
  const isPayable = roles.account.some((account) => fields.has(account));
  const holds = read === "due" && isPayable && (usual === "paid" || labels.length < 2);
  const printed = fields.get(due);
  if (read === usual) status.recalled = SETTLED;
  else setConstant(decoded, name, usual, { source: "known", isSure: !holds });
  if (read === "due") setConstant(decoded, due, "0.00", { source: "derived", isSure: !holds });
  else if (printed) printed.recalled = SETTLED;
  if (holds) disagree(decoded, name, `This seems to be due, but this issuer's other documents were ${usual}.`, true);
}
