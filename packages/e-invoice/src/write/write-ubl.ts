import XmlBuilder from "fast-xml-builder";
import { COLLECTED } from "../payment.ts";
import { categoryOf, type MissingTerm, missingTerms } from "./missing-terms.ts";
import { type Bill, type InvoiceValues, toBill } from "./to-bill.ts";

export type { InvoiceValues, MissingTerm };

/** Opens the comment that each file starts with. */
export const UBL_MARK = "Written by KIE.";

const NAMESPACE = "urn:oasis:names:specification:ubl:schema:xsd";
/** Codes of UNTDID 4461, and UN/ECE Recommendation 20's unit "one". */
const [TRANSFER, UNDEFINED, UNIT] = ["30", "1", "C62"];
const VAT = { "cac:TaxScheme": { "cbc:ID": "VAT" } };

/** XML 1.0 has no way to write most control characters, a lone surrogate or U+FFFF. */
const writable = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\uFFFD-\uFFFF]/gu, " ");

const builder = new XmlBuilder({
  format: true,
  ignoreAttributes: false,
  attributeNamePrefix: "@",
  commentPropName: "#comment",
  tagValueProcessor: (_, value) => writable(String(value)),
});

const taxCategory = (rate?: string): object => ({ "cbc:ID": categoryOf(rate), "cbc:Percent": rate, ...VAT });

function party(name?: string, country?: string, vatId?: string): object {
  const known = {
    "cac:PartyName": name && { "cbc:Name": name },
    "cac:PostalAddress": country && { "cac:Country": { "cbc:IdentificationCode": country } },
    "cac:PartyTaxScheme": vatId && { "cbc:CompanyID": vatId, ...VAT },
    "cac:PartyLegalEntity": name && { "cbc:RegistrationName": name },
  };
  return name || country || vatId ? { "cac:Party": known } : {};
}

function paymentMeans({ fields, isCreditNote, payable }: Bill): object | undefined {
  const { docType, paymentStatus, paymentRef } = fields;
  // A credit is paid to the buyer, so the seller's account would mislead.
  const iban = docType === "credit-note" ? undefined : fields.iban;
  const dueDate = isCreditNote ? fields.dueDate : undefined;
  const isCollected = paymentStatus === "collected";
  if (!(iban || paymentRef || dueDate || isCollected)) return undefined;
  const code = iban && Number(payable) > 0 ? TRANSFER : UNDEFINED;
  return {
    "cbc:PaymentMeansCode": isCollected ? { "@name": COLLECTED.name, "#text": COLLECTED.code } : code,
    "cbc:PaymentDueDate": dueDate,
    "cbc:PaymentID": paymentRef,
    "cac:PayeeFinancialAccount": iban && { "cbc:ID": iban },
  };
}

/** The root's content, in the order of UBL 2.1's schema. An undefined element is not written. */
function elementsOf(bill: Bill, root: string): object {
  const { fields, isCreditNote, adjustment } = bill;
  const money = (amount?: string) => amount && { "@currencyID": fields.currency, "#text": amount };
  const units = (count?: string) => count && { "@unitCode": UNIT, "#text": count };
  const isCharge = Number(adjustment) > 0;
  const adjusted = money(adjustment?.replace("-", ""));
  return {
    "cbc:UBLVersionID": "2.1",
    "cbc:CustomizationID": "urn:cen.eu:en16931:2017",
    "cbc:ID": fields.docNbr,
    "cbc:IssueDate": fields.docDate,
    "cbc:DueDate": isCreditNote ? undefined : fields.dueDate,
    [`cbc:${root}TypeCode`]: isCreditNote ? "381" : "380",
    "cbc:DocumentCurrencyCode": fields.currency,
    "cac:OrderReference": fields.orderNbr && { "cbc:ID": fields.orderNbr },
    "cac:AccountingSupplierParty": party(fields.supplierName, fields.supplierCountry, fields.supplierVatId),
    "cac:AccountingCustomerParty": party(fields.buyerName, fields.buyerCountry),
    "cac:PaymentMeans": paymentMeans(bill),
    "cac:AllowanceCharge": adjusted && {
      "cbc:ChargeIndicator": String(isCharge),
      "cbc:AllowanceChargeReason": "Not itemised",
      "cbc:Amount": adjusted,
      "cac:TaxCategory": bill.rate && taxCategory(bill.rate),
    },
    "cac:TaxTotal": bill.tax && {
      "cbc:TaxAmount": money(bill.tax),
      "cac:TaxSubtotal": bill.taxes.map(({ rate, base, amount }) => ({
        "cbc:TaxableAmount": money(base),
        "cbc:TaxAmount": money(amount),
        "cac:TaxCategory": taxCategory(rate),
      })),
    },
    "cac:WithholdingTaxTotal": isCreditNote ? undefined : bill.withheld && { "cbc:TaxAmount": money(bill.withheld) },
    "cac:LegalMonetaryTotal": {
      "cbc:LineExtensionAmount": money(bill.lineTotal),
      "cbc:TaxExclusiveAmount": money(bill.net),
      "cbc:TaxInclusiveAmount": money(bill.total),
      [isCharge ? "cbc:ChargeTotalAmount" : "cbc:AllowanceTotalAmount"]: adjusted,
      "cbc:PrepaidAmount": money(bill.prepaid),
      "cbc:PayableRoundingAmount": money(bill.rounding),
      "cbc:PayableAmount": money(bill.payable),
    },
    [`cac:${root}Line`]: bill.lines.map(({ name, quantity, price, per, amount, rate }, index) => ({
      "cbc:ID": String(index + 1),
      [isCreditNote ? "cbc:CreditedQuantity" : "cbc:InvoicedQuantity"]: units(quantity),
      "cbc:LineExtensionAmount": money(amount),
      "cac:Item": { "cbc:Name": name, "cac:ClassifiedTaxCategory": rate && taxCategory(rate) },
      "cac:Price": { "cbc:PriceAmount": money(price), "cbc:BaseQuantity": units(per) },
    })),
  };
}

/**
 * Writes an invoice or a credit note as UBL 2.1. It invents no value to satisfy EN 16931: `missing` names what that
 * wants besides, and `leftOut` the groups that don't fit the totals.
 *
 * @throws `not-exportable`
 */
export function writeUbl(values: InvoiceValues): { xml: string; missing: MissingTerm[]; leftOut: string[] } {
  const bill = toBill(values);
  const missing = missingTerms(bill);
  const root = bill.isCreditNote ? "CreditNote" : "Invoice";
  const wanted = missing.map(({ term, name }) => `${name} (${term})`).join("; ");
  const xml = builder.build({
    "?xml": { "@version": "1.0", "@encoding": "UTF-8" },
    "#comment": ` ${UBL_MARK}${wanted && ` EN 16931 also wants: ${wanted}.`} `,
    [root]: {
      "@xmlns": `${NAMESPACE}:${root}-2`,
      "@xmlns:cac": `${NAMESPACE}:CommonAggregateComponents-2`,
      "@xmlns:cbc": `${NAMESPACE}:CommonBasicComponents-2`,
      ...elementsOf(bill, root),
    },
  });
  return { xml, missing, leftOut: bill.leftOut };
}
