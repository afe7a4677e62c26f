import type { XmlElement } from "@rgrove/parse-xml";
import { localName, select, textOf } from "./select.ts";
import type { Statement } from "./statement.ts";

/** OASIS UBL 2's Invoice and CreditNote, as in Peppol and XRechnung. */
export function locateUbl(root: XmlElement): Statement {
  const sums = select(root, "LegalMonetaryTotal");
  const [seller, buyer] = ["Supplier", "Customer"].map((role) => select(root, `Accounting${role}Party/Party`));
  const names = (party: XmlElement[]): XmlElement[] =>
    ["PartyLegalEntity/RegistrationName", "PartyName/Name"].flatMap((path) => select(party, path));
  const vatSchemes = select(seller, "PartyTaxScheme").filter(
    (scheme) => textOf(select(scheme, "TaxScheme/ID")[0]).toUpperCase() === "VAT",
  );
  const taxTotals = select(root, "TaxTotal");
  const due = select(root, "DueDate");
  const means = select(root, "PaymentMeans");
  return {
    creditNote: localName(root) === "CreditNote",
    typeCode: select(root, "InvoiceTypeCode|CreditNoteTypeCode"),
    number: select(root, "ID"),
    issued: select(root, "IssueDate"),
    due: due.some(textOf) ? due : select(root, "PaymentMeans|PaymentTerms/PaymentDueDate|InstallmentDueDate"),
    currency: select(root, "DocumentCurrencyCode"),
    net: select(sums, "TaxExclusiveAmount"),
    tax(inCurrency) {
      // A total with no breakdown restates the others for the tax office.
      const itemised = taxTotals.filter((total) => select(total, "TaxSubtotal").length > 0);
      const parts = select(itemised, "TaxAmount").filter(inCurrency);
      return parts.length > 0 ? parts : select(taxTotals, "TaxAmount").filter(inCurrency).slice(0, 1);
    },
    total: select(sums, "TaxInclusiveAmount"),
    prepaid: select(sums, "PrepaidAmount"),
    withheld: select(root, "WithholdingTaxTotal/TaxAmount"),
    rounding: select(sums, "PayableRoundingAmount"),
    payable: select(sums, "PayableAmount"),
    seller: names(seller),
    sellerVat: select(vatSchemes, "CompanyID"),
    payee: names(select(root, "PayeeParty")),
    means: means.map((each) => ({
      code: select(each, "PaymentMeansCode"),
      account: select(each, "PayeeFinancialAccount/ID"),
      accountCurrency: select(each, "PayeeFinancialAccount/CurrencyCode"),
      debtorAccount: select([each, ...select(each, "PaymentMandate")], "PayerFinancialAccount/ID"),
    })),
    authorities: select(means, "PaymentMandate|CardAccount/ID|PrimaryAccountNumberID"),
    notes: [...select([root, ...select(root, "PaymentTerms")], "Note"), ...select(means, "InstructionNote")],
    buyer: names(buyer),
    // The element is required beside the seller's own order number, so Peppol fills it with NA.
    order: select(root, "OrderReference/ID").filter((order) => !/^N\/?A$/i.test(textOf(order))),
    reference: select(means, "PaymentID"),
    lines: select(root, "InvoiceLine|CreditNoteLine").map((line) => ({
      description: ["Name", "Description"].flatMap((name) => select(line, `Item/${name}`)),
      quantity: select(line, "InvoicedQuantity|CreditedQuantity"),
      price: select(line, "Price/PriceAmount"),
      priceQuantity: select(line, "Price/BaseQuantity"),
      amount: select(line, "LineExtensionAmount"),
      taxRate: select(line, "Item/ClassifiedTaxCategory/Percent"),
    })),
    taxes: select(taxTotals, "TaxSubtotal").map((tax) => ({
      rate: [...select(tax, "TaxCategory/Percent"), ...select(tax, "Percent")],
      base: select(tax, "TaxableAmount"),
      amount: select(tax, "TaxAmount"),
    })),
  };
}
