import type { XmlElement } from "@rgrove/parse-xml";
import { select, textOf } from "./select.ts";
import type { Line, Statement } from "./statement.ts";

// Where a step has two names, the second is ZUGFeRD 1's.
const AGREEMENT = "SpecifiedLineTradeAgreement|SpecifiedSupplyChainTradeAgreement";
const DELIVERY = "SpecifiedLineTradeDelivery|SpecifiedSupplyChainTradeDelivery";
const SETTLEMENT = "SpecifiedLineTradeSettlement|SpecifiedSupplyChainTradeSettlement";
const LINE_SUMS = "SpecifiedTradeSettlementLineMonetarySummation|SpecifiedTradeSettlementMonetarySummation";
const SUMS = "SpecifiedTradeSettlementHeaderMonetarySummation|SpecifiedTradeSettlementMonetarySummation";

function locateLine(line: XmlElement): Line {
  const price = select(line, `${AGREEMENT}/NetPriceProductTradePrice`);
  return {
    description: ["Name", "Description"].flatMap((name) => select(line, `SpecifiedTradeProduct/${name}`)),
    quantity: select(line, `${DELIVERY}/BilledQuantity`),
    price: select(price, "ChargeAmount"),
    priceQuantity: select(price, "BasisQuantity"),
    amount: select(line, `${SETTLEMENT}/${LINE_SUMS}/LineTotalAmount`),
    taxRate: select(line, `${SETTLEMENT}/ApplicableTradeTax/RateApplicablePercent|ApplicablePercent`),
  };
}

/** A subtotal of other lines, or a part that is listed for information, is not charged. */
function isCharged(line: XmlElement): boolean {
  const [kind] = select(line, "AssociatedDocumentLineDocument/LineStatusReasonCode");
  return !["GROUP", "INFORMATION"].includes(textOf(kind));
}

/** The date of terms with a discount is the discount's last day, unless the discount has a period of its own. */
function isForDiscount(terms: XmlElement): boolean {
  return select(terms, "ApplicableTradePaymentDiscountTerms").some(
    (discount) => select(discount, "BasisPeriodMeasure|BasisDateTime").length === 0,
  );
}

/** UN/CEFACT's Cross Industry Invoice (Factur-X, ZUGFeRD 2, XRechnung), and its forerunner in ZUGFeRD 1. */
export function locateCii(root: XmlElement): Statement {
  const header = select(root, "ExchangedDocument|HeaderExchangedDocument");
  const trade = select(root, "SupplyChainTradeTransaction|SpecifiedSupplyChainTradeTransaction");
  const agreement = select(trade, "ApplicableHeaderTradeAgreement|ApplicableSupplyChainTradeAgreement");
  const settlement = select(trade, "ApplicableHeaderTradeSettlement|ApplicableSupplyChainTradeSettlement");
  const sums = select(settlement, SUMS);
  const names = (party: string): XmlElement[] =>
    ["Name", "SpecifiedLegalOrganization/TradingBusinessName"].flatMap((name) => select(agreement, `${party}/${name}`));
  const allTerms = select(settlement, "SpecifiedTradePaymentTerms");
  const terms = allTerms.filter((each) => !isForDiscount(each));
  const means = select(settlement, "SpecifiedTradeSettlementPaymentMeans");
  const [profile] = select(root, "ExchangedDocumentContext/GuidelineSpecifiedDocumentContextParameter/ID");
  return {
    omitsPrepaid: /:minimum$/i.test(textOf(profile)),
    typeCode: select(header, "TypeCode"),
    number: select(header, "ID"),
    issued: select(header, "IssueDateTime"),
    due: select(terms, "DueDateDateTime"),
    currency: select(settlement, "InvoiceCurrencyCode"),
    net: select(sums, "TaxBasisTotalAmount"),
    tax: (inCurrency) => select(sums, "TaxTotalAmount").filter(inCurrency).slice(0, 1),
    total: select(sums, "GrandTotalAmount"),
    prepaid: select(sums, "TotalPrepaidAmount"),
    withheld: [],
    rounding: select(sums, "RoundingAmount"),
    payable: select(sums, "DuePayableAmount"),
    seller: names("SellerTradeParty"),
    sellerVat: select(agreement, "SellerTradeParty/SpecifiedTaxRegistration/ID").filter(({ attributes }) =>
      /^VAT?$/.test(attributes.schemeID),
    ),
    payee: select(settlement, "PayeeTradeParty/Name"),
    means: means.map((each) => ({
      code: select(each, "TypeCode"),
      account: select(each, "PayeePartyCreditorFinancialAccount/IBANID"),
      accountCurrency: [],
      debtorAccount: select(each, "PayerPartyDebtorFinancialAccount/IBANID"),
    })),
    authorities: [
      ...select(allTerms, "DirectDebitMandateID"),
      // ZUGFeRD 1's mandate.
      ...select(means, "ID"),
      ...select(means, "ApplicableTradeSettlementFinancialCard/ID"),
    ],
    notes: [
      ...select(header, "IncludedNote/Content"),
      ...select(allTerms, "Description"),
      ...select(means, "Information"),
    ],
    buyer: names("BuyerTradeParty"),
    order: select(agreement, "BuyerOrderReferencedDocument/IssuerAssignedID|ID"),
    reference: select(settlement, "PaymentReference"),
    lines: select(trade, "IncludedSupplyChainTradeLineItem").filter(isCharged).map(locateLine),
    taxes: select(settlement, "ApplicableTradeTax").map((tax) => ({
      rate: select(tax, "RateApplicablePercent|ApplicablePercent"),
      base: select(tax, "BasisAmount"),
      amount: select(tax, "CalculatedAmount"),
    })),
  };
}
