import {
  allFields,
  type Field,
  memberName,
  minorUnits,
  type Schema,
  typeOf,
  type Warning,
  withDecimals,
} from "@kie/document";
import { locate } from "../candidates/mention.ts";
import type { Rater } from "../confidence/rate-choice.ts";
import type { Choice } from "../decoding/choice.ts";
import type { Case, Finding } from "../decoding/decoded.ts";
import type { FieldResult, Fields, Reading, Result } from "./result.ts";

const MAX_RIVALS = 5;

const NO_TEXT: Warning = { code: "no-text", message: "No text was found in this document." };
/** The reader's warnings that put an e-invoice in doubt. */
const HOLDING = ["bad-e-invoice", "several-e-invoices"];

const reported = (fields: Record<string, Field>) => Object.entries(fields).filter(([, { hidden }]) => !hidden);

/** Of two reasons why it is the wrong kind of document, the first is the more exact. Hidden fields are not named. */
function warningsOf(findings: Finding[], schema: Schema): Warning[] {
  const shown = new Set(reported(allFields(schema)).map(([name]) => name));
  const [, ...further] = findings.filter(({ code }) => code === "wrong-document");
  return findings
    .filter((finding) => !further.includes(finding))
    .map(({ code, message, fields = [] }) => {
      const about = [...new Set(fields)].filter((name) => shown.has(name));
      return { code, message, ...(about.length > 0 && { fields: about }) };
    });
}

/** Those of the document's currency, or of the first that its sign may mean. */
function decimalsOf({ fields, schema }: Case): number | undefined {
  const currency = [...fields].find(([name]) => typeOf(schema.fields[name]).isUnit)?.[1].mention;
  return currency && minorUnits(currency.value ?? currency.readings[0]);
}

/** A checked document's values and warnings, as users get them, and whether a warning holds it back. */
export function reportCase(decoded: Case, rate: Rater): Pick<Result, "warnings" | "fields"> & { isHeld: boolean } {
  const { document, schema } = decoded;

  const decimals = decimalsOf(decoded);

  function report(name: string, field: Field, choice?: Choice): FieldResult | null {
    if (!choice) return null;
    const { mention, rivals, source } = choice;
    const uniform = (own: Reading): Reading =>
      field.money && own.value && decimals !== undefined ? { ...own, value: withDecimals(own.value, decimals) } : own;
    const reading = locate(document, field, mention);
    const { text, value, ...place } = uniform(reading);
    return {
      text,
      value,
      ...rate(name, choice),
      ...(source && { source }),
      ...place,
      candidates: [
        ...mention.readings.filter((other) => other !== mention.value).map((other) => ({ ...reading, value: other })),
        ...rivals.slice(0, MAX_RIVALS).map((rival) => locate(document, field, rival.mention)),
      ].map(uniform),
    };
  }

  const fields: Fields = Object.fromEntries([
    ...reported(schema.fields).map(([name, field]) => [name, report(name, field, decoded.fields.get(name))]),
    ...Object.entries(schema.groups ?? {}).map(([group, { fields: members }]) => [
      group,
      (decoded.groups.get(group) ?? []).map((record) =>
        Object.fromEntries(
          reported(members).map(([name, field]) => {
            const member = memberName(group, name);
            return [name, report(member, field, record.get(member))];
          }),
        ),
      ),
    ]),
  ]);

  const warnings = [...(document.warnings ?? [])];
  const fromXml = [...decoded.fields.values()].some(({ source }) => source === "xml");
  const blank = !fromXml && document.pages.every(({ words }) => words.length === 0);
  if (blank && !warnings.some(({ code }) => code === NO_TEXT.code)) warnings.push(NO_TEXT);
  const isHolding = ({ holds }: Finding) =>
    typeof holds === "boolean" ? holds : fields[holds.unless]?.status !== "accepted";
  const held =
    (schema.document?.eInvoice && warnings.some(({ code }) => HOLDING.includes(code))) ||
    decoded.findings.some(isHolding);
  warnings.push(
    ...warningsOf(
      decoded.findings.filter((finding) => !finding.quiet || isHolding(finding)),
      schema,
    ),
  );
  return { isHeld: held, warnings, fields };
}
