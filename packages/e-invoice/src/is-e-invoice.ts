import { decodeXml } from "./decode-xml.ts";

/** Room for a licence in a comment, and for Peppol's envelope. */
const HEAD = 65536;
const COMMENT_OR_TAG = /<!--.*?(?:-->|$)|<(?:[\w.-]+:)?([\w.-]+)/gs;
const UBL = /urn:oasis:names:specification:ubl:schema:xsd:(Invoice|CreditNote)-2/;

/** Whether a file starts as an e-invoice does. The rest of it may be missing or damaged. */
export function isEInvoice(bytes: Uint8Array): boolean {
  const head = decodeXml(bytes.subarray(0, HEAD));
  if (!/^\s*</.test(head)) return false;
  const root = Array.from(head.matchAll(COMMENT_OR_TAG), ([, name]) => name).find(Boolean) ?? "";
  if (/^CrossIndustry(Invoice|Document)$/.test(root)) return true;
  if (root === "StandardBusinessDocument") return UBL.test(head) || /[<:]CrossIndustryInvoice\s/.test(head);
  return /^(Invoice|CreditNote)$/.test(root) && UBL.test(head);
}
