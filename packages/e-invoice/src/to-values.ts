import type { EInvoice } from "@kie/document";
import type { XmlElement } from "@rgrove/parse-xml";
import Big from "big.js";
import { localName } from "./select.ts";
import type { Line, Statement } from "./statement.ts";
import type { ValueReader } from "./value-reader.ts";

/** Of UNTDID 1001, as EN 16931 and its French extension interpret it. */
const CREDIT_NOTES = ["81", "83", "261", "262", "296", "308", "381", "396", "420", "458", "502", "503", "532"];
const PROFORMA = "325";
const IBAN = /^[A-Z]{2}\d\d[A-Z\d]{11,30}$/;

const places = (value: string): number => value.split(".")[1]?.length ?? 0;

function sum(terms: string[]): string[] {
  if (terms.length === 0) return [];
  const most = terms.reduce((count, term) => Math.max(count, places(term)), 0);
  return [terms.reduce((total, term) => total.plus(term), Big(0)).toFixed(most)];
}

/** A price may be for a hundred units. It has no exact value for one if the division doesn't end. */
function unitPrice(price?: string, per = "1"): string[] {
  if (!price || Big(per).eq(0)) return price ? [price] : [];
  const each = Big(price).div(per);
  return each.times(per).eq(price) ? [each.toFixed(Math.max(places(price), places(each.toFixed())))] : [];
}

function firsts(values: Record<string, string[]>): Record<string, string> {
  return Object.fromEntries(Object.entries(values).flatMap(([name, [value]]) => (value ? [[name, value]] : [])));
}

function records(rows: Record<string, string[]>[]): Record<string, string>[] {
  return rows.map(firsts).filter((record) => Object.keys(record).length > 0);
}

/** Types what a statement locates, under the invoice model's names. */
export function toValues(stated: Statement, { read, faults }: ValueReader): Omit<EInvoice, "syntax"> {
  const currencyOf = (amount?: XmlElement): string | undefined => amount?.attributes.currencyID?.trim().toUpperCase();
  const currency = read("currency", stated.currency)[0] ?? currencyOf(stated.total[0] ?? stated.payable[0]);
  const inCurrency = (amount: XmlElement): boolean => !currency || (currencyOf(amount) || currency) === currency;
  function amount(elements: XmlElement[]): string[] {
    const [first, ...more] = read("decimal", elements.filter(inCurrency));
    if (more.some((other) => !Big(other).eq(first))) faults.add(`<${localName(elements[0])}> has a second value`);
    return first ? [first] : [];
  }
  const compact = (elements: XmlElement[]): string[] => [
    ...new Set(read("text", elements).map((text) => text.replaceAll(" ", "").toUpperCase())),
  ];
  const item = (line: Line): Record<string, string[]> => ({
    description: read("text", line.description),
    quantity: read("decimal", line.quantity),
    unitPrice: unitPrice(amount(line.price)[0], read("decimal", line.priceQuantity)[0]),
    amount: amount(line.amount),
  });

  const [code] = read("text", stated.typeCode);
  const [total] = amount(stated.total);
  const [prepaid] = amount(stated.prepaid);
  for (const sums of [stated.prepaid, stated.payable].filter((sums) => sums.length > 0 && !sums.some(inCurrency))) {
    faults.add(`<${localName(sums[0])}> is not in the invoice's currency`);
  }
  const credit = stated.creditNote || CREDIT_NOTES.includes(code);
  const kind = credit ? "credit-note" : code === PROFORMA ? "proforma" : "invoice";
  const balance = total && prepaid ? [total, Big(prepaid).neg().toFixed(), ...amount(stated.rounding)] : [];
  const values: Record<string, string[]> = {
    // An invoice with a negative total is the other way that the standard has to give credit.
    docType: !credit && total?.startsWith("-") ? [kind, "credit-note"] : [kind],
    docNbr: read("text", stated.number),
    docDate: read("date", stated.issued),
    dueDate: read("date", stated.due).sort().reverse(),
    netAmt: amount(stated.net),
    taxAmt: sum(stated.tax(inCurrency).flatMap((part) => amount([part]))),
    totAmt: amount(stated.total),
    currency: currency ? [currency] : [],
    dueAmt: stated.payable.length > 0 ? amount(stated.payable) : sum(balance),
    paidAmt: prepaid ? [prepaid] : [],
    supplierName: read("text", stated.seller),
    supplierVatId: compact(stated.sellerVat),
    iban: compact(stated.accounts).filter((account) => IBAN.test(account)),
    buyerName: read("text", stated.buyer),
    orderNbr: read("text", stated.order),
    paymentRef: read("text", stated.reference),
  };
  const taxes = stated.taxes
    .filter((tax) => tax.amount.every(inCurrency))
    .map((tax) => ({ rate: read("decimal", tax.rate), base: amount(tax.base), amount: amount(tax.amount) }));
  const groups = { items: records(stated.lines.map(item)), taxes: records(taxes) };
  return {
    fields: firsts(values),
    groups: Object.fromEntries(Object.entries(groups).filter(([, rows]) => rows.length > 0)),
    alternatives: Object.fromEntries(
      Object.entries(values).flatMap(([name, [, ...others]]) => (others.length > 0 ? [[name, others]] : [])),
    ),
  };
}
