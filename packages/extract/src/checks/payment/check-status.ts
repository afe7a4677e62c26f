import { unprinted } from "../../candidates/mention.ts";
import { choose } from "../../decoding/choice.ts";
import type { Case, Finding } from "../../decoding/decoded.ts";
import type { PaymentStatus } from "./payment-status.ts";

/** Reports the payment status. A paid or collected invoice has nothing to send, and is held unless that is sure. */
export function checkStatus({ schema, fields, findings }: Case, status?: PaymentStatus): Finding[] {
  const { total = "", due, status: name } = schema.payment ?? {};
  if (!status || due === undefined) {
    fields.delete(name ?? "");
    return [];
  }
  const { value, probability, settled, reason, isDisputed, source } = status;
  const stating = (field: string, text: string, sure: number, from = source) => ({
    ...choose(schema.fields[field], { probability: sure, mention: unprinted(field, text), places: [], source: from }),
    forcesReview:
      (from === "xml" && sure < 1) ||
      (text === "due" && (isDisputed || findings.some(({ code }) => code === "amount-in-doubt"))),
  });
  if (name !== undefined) fields.set(name, stating(name, value, probability));
  const claim = value === "collected" ? "be collected by its issuer" : "have been paid already";
  const message = `This may ${claim}, since ${reason}. Check before you pay.`;
  const doubt = { code: "payment-in-doubt", message, fields: [due, name ?? due] };
  if (value === "due") return isDisputed ? [{ ...doubt, holds: true }] : [];

  const printed = fields.get(due) ?? fields.get(total);
  const isNil = Number(printed?.mention.value ?? Number.NaN) === 0;
  if (!isNil || !printed?.confirmed) {
    fields.set(due, { ...stating(due, "0.00", settled, "derived"), rivals: printed && !isNil ? [printed] : [] });
  }
  return [{ ...doubt, holds: { unless: due }, quiet: true }];
}
