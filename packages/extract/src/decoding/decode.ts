import { type Candidate, createSettler, type Document, type Schema, type Settler } from "@kie/document";
import { findParties } from "../candidates/find-parties.ts";
import { shareEvidence } from "../candidates/share-evidence.ts";
import { tellApart } from "../candidates/tell-apart.ts";
import { weighFields } from "../candidates/weigh-fields.ts";
import { chooseValues } from "./choose-values.ts";
import { hasDomain, isEchoed } from "./corroborate.ts";
import type { Case } from "./decoded.ts";
import { deriveDates } from "./derive-dates.ts";
import { deriveUnprinted } from "./derive-unprinted.ts";
import { mergeEInvoice } from "./merge-e-invoice.ts";
import { findRecords } from "./records/find-records.ts";

/** Chooses a document's values from a model's candidates and its e-invoice. */
export function decode(
  document: Document,
  candidates: readonly Candidate[],
  schema: Schema,
  locale?: string,
  adjust = (settle: Settler) => settle,
): Case {
  const parties = findParties(document, candidates, schema);
  const settle = adjust(createSettler(document, locale, parties));
  const found = shareEvidence(tellApart(weighFields(document, candidates, schema, settle), schema), schema);
  const groups = findRecords(document, candidates, schema, settle);
  const decoded = { fields: chooseValues(found, groups, schema), groups };
  const xml = schema.document?.eInvoice ? document.eInvoice : undefined;
  const findings = xml ? mergeEInvoice(document, xml, decoded, found, schema) : [];
  deriveDates(document, decoded.fields, found, schema);
  deriveUnprinted({ document, schema, fields: decoded.fields, found }, locale, parties);
  for (const [name, choice] of decoded.fields) {
    choice.isEchoed = isEchoed(document, schema.fields[name], choice.mention);
    choice.hasDomain = hasDomain(document, schema.fields[name], choice.mention);
  }
  return { document, candidates, schema, found, xml, ...decoded, findings };
}
