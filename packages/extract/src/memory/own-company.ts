import { type Candidate, cleanText, type Document, type Schema } from "@kie/document";
import {
  compact,
  isSameAccount,
  KEYS,
  overlaps,
  type Party,
  rolesOf,
  similarity,
  TRAITS,
  type Trait,
  textAt,
} from "@kie/memory";
import type { Case } from "../decoding/decoded.ts";

const LIKELY = 0.5;
/** How alike a name is that OCR has misread. */
const MISREAD = 0.85;

/** Whether a text is the name, the tax ID or an account of the user's own company. */
function isOwn(own: Party[], trait: Trait, text: string): boolean {
  const key = KEYS[trait](text);
  return own
    .flatMap((party) => party[trait])
    .some((value) => {
      if (trait === "account")
        return isSameAccount(value, text) || (key.length >= 10 && KEYS.account(value).includes(key));
      if (trait === "taxId") return KEYS.taxId(value) === key;
      return compact(text).includes(compact(value)) && compact(value).length >= 8
        ? true
        : similarity(KEYS.name(value), key) >= MISREAD;
    });
}

/**
 * Takes the user's own name, tax ID and accounts out of the candidates for the issuer's.
 *
 * @returns the candidates that are left, and whether the company seems to have issued the document itself
 */
export function withoutOwn(own: Party[], document: Document, schema: Schema, all: readonly Candidate[]) {
  const roles = rolesOf(schema);
  const taken = TRAITS.map((trait) => {
    const spans = all.filter(({ field }) => roles[trait].includes(field));
    const whole = spans.filter((span) =>
      isOwn(own, trait, cleanText(schema.fields[span.field], textAt(document, span))),
    );
    const dropped = spans.filter((span) =>
      whole.some((other) => overlaps(span, other) && other.probability >= span.probability / 10),
    );
    const most = (some: Candidate[]) => Math.max(0, ...some.map(({ probability }) => probability));
    return { dropped: [...whole, ...dropped], isFirst: most(whole) >= Math.max(LIKELY, most(spans)) };
  });
  const dropped = new Set(taken.flatMap((one) => one.dropped));
  const [name, ...numbers] = taken;
  // A model that takes the buyer for the issuer often takes the issuer for the buyer.
  const swapped = all
    .filter(
      (span) => name.isFirst && span.field === schema.payment?.payer && !isOwn(own, "name", textAt(document, span)),
    )
    .map((span) => ({ ...span, field: roles.name[0], probability: LIKELY * span.probability }));
  return {
    candidates: [...all.filter((span) => !dropped.has(span)), ...swapped],
    isOutgoing: name.isFirst && numbers.some(({ isFirst }) => isFirst),
  };
}

/** Drops the company's own values that came by another way, as from XML or a payment code, and holds its own invoices. */
export function checkOwn({ schema, fields, findings }: Case, own: Party[], isOutgoing: boolean): void {
  const roles = rolesOf(schema);
  const about = TRAITS.flatMap((trait) =>
    roles[trait].filter((name) => isOwn(own, trait, fields.get(name)?.mention.value ?? "")),
  );
  for (const name of about) fields.delete(name);
  if (!isOutgoing && about.length === 0) return;
  const message =
    "This may be your own company's invoice to someone else: it gives your name or account as the issuer's.";
  findings.push({ code: "own-invoice", message, holds: true, fields: about.length > 0 ? about : roles.name });
}
