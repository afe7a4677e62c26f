import type { Payment } from "@kie/document";
import type { Label } from "@kie/notices";
import type { Case, Finding } from "../../decoding/decoded.ts";
import { MIN_NOTICE, quoted, type Remark, signsOf } from "./notices.ts";

interface Hold {
  label: Label;
  code: string;
  /** Completes "This seems …". */
  says: string;
  /** The field that the notice puts in doubt. */
  doubts: keyof Payment;
  /** It holds only a document that has that field. */
  needsField?: boolean;
}

const HOLDS: Hold[] = [
  { label: "cancelled", code: "wrong-document", says: "to be cancelled", doubts: "kind" },
  { label: "not-payable", code: "wrong-document", says: "not to be for payment", doubts: "kind", needsField: true },
  { label: "self-billed", code: "wrong-document", says: "to be self-billed", doubts: "kind", needsField: true },
  { label: "declined", code: "payment-declined", says: "to have had its payment declined", doubts: "status" },
  {
    label: "account-changed",
    code: "iban-changed",
    says: "to announce another account",
    doubts: "account",
    needsField: true,
  },
];

/** In heights of a line. */
const NEAR = 4;
/** In words. */
const SENTENCE = 8;

/** `Do not pay` is explained by `It will be debited` beside it. */
function isExplained({ page, words: [{ box }] }: Remark, notices: Remark[]): boolean {
  return signsOf(notices, "paid", "collected").some(
    (other) =>
      other.probability >= MIN_NOTICE &&
      other.page === page &&
      other.words.some((word) => Math.abs(word.box[1] - box[1]) <= NEAR * (box[3] - box[1])),
  );
}

/** With another amount, a notice is of one line only, as `VOID -1.50` is. But a sentence may name what is billed instead. */
const isOfTheWhole = ({ names, text, words }: Remark): boolean =>
  names === "no-amount" || names === "total" || (words.length >= SENTENCE && !text.includes("\t"));

/** Holds a document that says of itself that it is no plain sale. */
export function checkNotices({ schema: { payment }, fields }: Case, notices: Remark[]): Finding[] {
  const holds = HOLDS.filter(({ needsField, doubts }) => !needsField || payment?.[doubts] !== undefined);
  const labels = holds.map(({ label }) => label);
  // A new wording may be taken half for `cancelled` and half for `not-payable`, and either is a reason to hold.
  const signs = signsOf(notices, ...labels).filter(({ probability }) => probability >= MIN_NOTICE);
  return holds.flatMap(({ label, code, says, doubts }) => {
    const sign = signs.find(
      (notice) =>
        labels.every((other) => notice.meaning[other] <= notice.meaning[label]) &&
        (label === "account-changed" || isOfTheWhole(notice)) &&
        (label !== "not-payable" || !isExplained(notice, notices)),
    );
    if (!sign) return [];
    const choice = fields.get(payment?.[doubts] ?? "");
    if (choice) choice.forcesReview = true;
    return [
      {
        code,
        message: `This seems ${says}: it says ${quoted(sign)}.`,
        holds: true,
        fields: [payment?.[doubts] ?? []].flat(),
      },
    ];
  });
}
