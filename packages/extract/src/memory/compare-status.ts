import { type Document, memoized } from "@kie/document";
import { compact, compactText } from "@kie/memory";
import { type Label, type Notice, readNotices } from "@kie/notices";
import { MIN_NOTICE, type Remark } from "../checks/payment/notices.ts";
import { isStated } from "../decoding/choice.ts";
import type { Case } from "../decoding/decoded.ts";
import { labelsIn, type Recollection } from "./recollect.ts";
import { disagree, SETTLED, setConstant } from "./remembered.ts";

/** The notices that bear on whether to pay. */
const ON_PAYING: Label[] = ["paid", "collected", "prepaid-method", "due", "declined"];
const ON_KIND: Label[] = ["cancelled", "not-payable", "self-billed", "refund"];

const says = ({ meaning }: Notice, labels: Label[]): boolean => labels.some((label) => meaning[label] >= MIN_NOTICE);
const noticesOf = memoized((document: Document) => readNotices(document), new WeakMap());

/**
 * Whether a known document has the very same sentence, and was confirmed as what the sentence would deny: `Do not pay`
 * in its small print, on an invoice that was due.
 */
export function isDismissed({ matches, isSure, schema }: Recollection, notice: Remark): boolean {
  const { status = "", kind = "", total = "" } = schema.payment ?? {};
  const isSettling = notice.meaning.paid + notice.meaning.collected + notice.meaning["prepaid-method"] >= MIN_NOTICE;
  if (!isSure || !(isSettling || says(notice, [...ON_KIND, "account-changed"]))) return false;
  return matches.some(({ labels, lesson }) => {
    const isSale = (labels[kind] ?? "invoice") === "invoice" && Number(labels[total]) > 0;
    const isDenied = isSettling ? labels[status] === "due" && notice.names !== "total" : isSale;
    return isDenied && compactText(lesson.document).includes(compact(notice.text));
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

  const gist = (of: Document) =>
    ON_PAYING.filter((label) => noticesOf(of).some((notice) => says(notice, [label]))).join();
  if (!matches.some(({ lesson }) => gist(lesson.document) === gist(document))) return;
  const isPayable = roles.account.some((account) => fields.has(account));
  const holds = read === "due" && isPayable && (usual === "paid" || labels.length < 2);
  const printed = fields.get(due);
  if (read === usual) status.recalled = SETTLED;
  else setConstant(decoded, name, usual, { source: "known", isSure: !holds });
  if (read === "due") setConstant(decoded, due, "0.00", { source: "derived", isSure: !holds });
  else if (printed) printed.recalled = SETTLED;
  if (holds) disagree(decoded, name, `This seems to be due, but this issuer's other documents were ${usual}.`, true);
}
