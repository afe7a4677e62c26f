import { type EInvoice, KieError, type Warning } from "@kie/document";
import { parseXml, type XmlElement } from "@rgrove/parse-xml";
import { decodeXml } from "./decode-xml.ts";
import { isEInvoice } from "./is-e-invoice.ts";
import { locateCii } from "./locate-cii.ts";
import { locateUbl } from "./locate-ubl.ts";
import { localName, select } from "./select.ts";
import { toValues } from "./to-values.ts";
import { createValueReader } from "./value-reader.ts";

/** The largest XML that is read: room for attached files, and for about 20,000 lines. */
export const limits = { bytes: 100_000_000, tags: 1_000_000 } as const;

function checkLimit(kind: keyof typeof limits, count: number): void {
  if (count <= limits[kind]) return;
  const most = limits[kind].toLocaleString("en");
  throw new KieError("too-large", `the e-invoice's XML has more than ${most} ${kind}, which is the limit.`);
}

function damaged(reason: string, cause?: unknown): KieError {
  const message = `the e-invoice's XML is cut short or damaged (${reason}). Ask its sender for it again.`;
  return new KieError("damaged-file", message, { cause });
}

/** The parser is strict, and reads no DTD: it expands no entities but XML's own five, and fetches nothing. */
function parseRoot(bytes: Uint8Array): XmlElement {
  const text = decodeXml(bytes).trimStart();
  let tags = 0;
  for (const _ of text.matchAll(/<[^/]/g)) checkLimit("tags", ++tags);
  try {
    const root = parseXml(text).root as XmlElement;
    const inEnvelope = localName(root) === "StandardBusinessDocument";
    return (inEnvelope && select(root, "Invoice|CreditNote|CrossIndustryInvoice")[0]) || root;
  } catch (cause) {
    throw damaged((cause as Error).message.split("\n")[0].slice(0, 200), cause);
  }
}

/**
 * Reads Factur-X, ZUGFeRD 1 and 2, XRechnung or UBL. A value that is not of its type is left out, with a warning.
 *
 * @throws `unsupported-file`, `damaged-file` or `too-large`
 */
export function parseEInvoice(bytes: Uint8Array): { eInvoice: EInvoice; warnings: Warning[] } {
  if (!isEInvoice(bytes)) throw new KieError("unsupported-file", "this is not an invoice in CII or UBL XML.");
  checkLimit("bytes", bytes.length);
  const root = parseRoot(bytes);
  const syntax = localName(root).startsWith("CrossIndustry") ? "cii" : "ubl";
  const reader = createValueReader();
  const values = toValues(syntax === "cii" ? locateCii(root) : locateUbl(root), reader);
  const { docNbr, totAmt, dueAmt } = values.fields;
  if (!(docNbr || totAmt || dueAmt)) throw damaged("it states neither a number nor a total");
  if (!(totAmt || dueAmt)) reader.faults.add("there is no total in the invoice's currency");
  const warnings = Array.from(reader.faults, (fault) => ({
    code: "bad-e-invoice",
    message: `A value of the e-invoice's XML is left out: ${fault}.`,
  }));
  return { eInvoice: { syntax, ...values }, warnings };
}
