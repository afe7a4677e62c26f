import { type EInvoice, parseValue } from "@kie/document";
import type { XmlElement } from "@rgrove/parse-xml";
import Big from "big.js";
import { negated, places, sum } from "./decimals.ts";
import { documentType } from "./document-type.ts";
import { otherPayee, payeeIbans, paymentStatuses, prepaidStatus } from "./payment.ts";
import { localName, textOf } from "./select.ts";
import type { Line, Statement } from "./statement.ts";
import type { ValueReader } from "./value-reader.ts";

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

/** UBL puts the name of a payment means in an attribute, and a note's subject code before its text. */
function notesOf({ notes, means }: Statement): string[] {
  const names = means.flatMap(({ code }) => code.map(({ attributes }) => attributes.name?.trim()));
  return [...new Set([...notes.map((note) => textOf(note).replace(/^#[A-Z]{3}# ?/, "")), ...names])].filter(Boolean);
}

/**
 * Withheld tax is taken off beside the prepayment or, since EN 16931 has no term for it, as a part of it. Where the amount
 * due shows neither, it is only for information.
 */
function splitDeductions(sums: Partial<Record<"total" | "due" | "prepaid" | "withheld", string>>) {
  const { total, due, prepaid, withheld } = sums;
  if (!total || !due || !withheld || Big(withheld).eq(0)) return { paid: prepaid };
  const [rest] = sum([total, negated(due), negated(withheld)]);
  if (Big(rest).eq(prepaid ?? 0)) return { paid: prepaid, withheld };
  const isWithin = prepaid && Big(rest).plus(withheld).eq(prepaid) && Big(prepaid).abs().gte(Big(withheld).abs());
  return isWithin ? { paid: Big(rest).eq(0) ? undefined : rest, withheld } : { paid: prepaid };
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
  const item = (line: Line): Record<string, string[]> => ({
    description: read("text", line.description),
    quantity: read("decimal", line.quantity),
    unitPrice: unitPrice(amount(line.price)[0], read("decimal", line.priceQuantity)[0]),
    amount: amount(line.amount),
    taxRate: read("decimal", line.taxRate),
  });

  const [code] = read("text", stated.typeCode);
  const [total] = amount(stated.total);
  for (const sums of [stated.prepaid, stated.payable].filter((sums) => sums.length > 0 && !sums.some(inCurrency))) {
    faults.add(`<${localName(sums[0])}> is not in the invoice's currency`);
  }
  // A rounding changes the amount due as a payment does, so it counts as one.
  const deductions = [...amount(stated.prepaid), ...amount(stated.rounding).map(negated)];
  const balance = total && deductions.length > 0 ? [total, ...deductions.map(negated)] : [];
  const [due] = stated.payable.length > 0 ? amount(stated.payable) : sum(balance);
  const isImplied =
    stated.omitsPrepaid && deductions.length === 0 && total && due && Big(total).abs().gt(Big(due).abs());
  const [prepaid] = sum(isImplied ? [total, negated(due)] : deductions);
  const [stopped] = sum(stated.withheld.flatMap((part) => amount([part])));
  const { paid, withheld } = splitDeductions({ total, due, prepaid, withheld: stopped });
  const isPrepaid = paid && due && Big(paid).gt(0) && Big(due).lte(0);
  const [issued, dueDates] = [read("date", stated.issued), read("date", stated.due).sort().reverse()];
  const type = documentType(code, stated.creditNote, total ?? due);
  const values: Record<string, string[]> = {
    docType: type.types,
    docNbr: read("text", stated.number),
    docDate: issued,
    dueDate: dueDates,
    netAmt: amount(stated.net),
    taxAmt: sum(stated.tax(inCurrency).flatMap((part) => amount([part]))),
    totAmt: amount(stated.total),
    currency: currency ? [currency] : [],
    dueAmt: due ? [due] : [],
    paidAmt: paid ? [paid] : [],
    withheldAmt: withheld ? [withheld] : [],
    paymentStatus: isPrepaid ? [prepaidStatus(stated)] : paymentStatuses(stated, dueDates[0] > issued[0]),
    supplierName: read("text", stated.seller),
    supplierVatId: [...new Set(read("text", stated.sellerVat).flatMap((id) => parseValue("taxId", id)))],
    // A credit is paid to the buyer, so its account may well be the buyer's.
    iban: type.types[0] === "credit-note" ? [] : payeeIbans(stated, currency),
    buyerName: read("text", stated.buyer),
    orderNbr: read("text", stated.order),
    paymentRef: read("text", stated.reference),
  };
  const taxes = stated.taxes
    .filter((tax) => tax.amount.every(inCurrency))
    .map((tax) => ({ rate: read("decimal", tax.rate), base: amount(tax.base), amount: amount(tax.amount) }));
  const groups = { items: records(stated.lines.map(item)), taxes: records(taxes) };
  const [reasons, notes] = [[...type.reasons, ...otherPayee(stated)], notesOf(stated)];
  return {
    ...(reasons.length > 0 && { reasons }),
    ...(notes.length > 0 && { notes }),
    fields: firsts(values),
    groups: Object.fromEntries(Object.entries(groups).filter(([, rows]) => rows.length > 0)),
    alternatives: Object.fromEntries(
      Object.entries(values).flatMap(([name, [, ...others]]) => (others.length > 0 ? [[name, others]] : [])),
    ),
  };
}
