import type { Labels } from "@kie/datasets";
import { isoDate } from "../calendar.ts";
import type { SetWord, Sheet } from "../page/sheet.ts";
import type { Composed } from "./compose.ts";
import type { Party } from "./house.ts";
import { decimal } from "./parts/items.ts";
import { BRAND, vatIdText } from "./parts/parties.ts";
import { statedStatus, statesExemption } from "./parts/payment.ts";

type Labelled = { label?: string; otherLabels?: string[] };

const bare = (text: string): string => text.toUpperCase().replace(/[^A-Z\d]/g, "");

export const fieldsOn = ({ label, otherLabels = [] }: Labelled): string[] =>
  label ? [label, ...otherLabels] : otherLabels;

/**
 * The sheets with a first label on every word that has any. A tax-free total stands for the net amount too, and a logo
 * for a name that is printed nowhere else.
 */
export function withAllLabels({ desk, sheets }: Composed): Sheet[] {
  const printed = new Set(sheets.flatMap(({ words }) => words.flatMap(fieldsOn)));
  const showsNoTax = desk.deal.tax === 0 && (printed.has("taxAmt") || statesExemption(desk));
  const totalIsNet = showsNoTax && !printed.has("netAmt");
  const relabel = (word: SetWord): SetWord => {
    if (word.label === BRAND) return { ...word, label: printed.has("supplierName") ? undefined : "supplierName" };
    const fields = fieldsOn(word);
    const [label, ...others] = totalIsNet && fields.includes("totAmt") ? [...fields, "netAmt"] : fields;
    return label ? { ...word, label, otherLabels: others.length > 0 ? others : undefined } : word;
  };
  return sheets.map((sheet) => ({ ...sheet, words: sheet.words.map(relabel) }));
}

/** The typed values that the sheets state, or from which they follow. */
export function labelsOf({ desk, sheets, items }: Composed): { fields: Labels; groups: Record<string, Labels[]> } {
  const { deal, supplier, isPurchase } = desk;
  const words = sheets.flatMap((sheet) => sheet.words);
  const printed = new Set(words.flatMap(fieldsOn));
  const [seller, buyer] = isPurchase ? [deal.buyer, supplier] : [supplier, deal.buyer];
  const spells = (field: string, text: string): boolean =>
    bare(words.flatMap((word) => (fieldsOn(word).includes(field) ? word.text : [])).join("")).includes(bare(text));
  // As printed, with or without the country.
  const vatIdOf = (party: Party): string =>
    vatIdText(desk, party).replace(party.writtenVatId || party.vatId?.startsWith("CHE") ? / /g : /[ .]/g, "");
  const address = [...seller.address, seller.countryName].join(", ");
  const truth: Labels = {
    docType: deal.kind,
    docNbr: deal.number,
    docDate: isoDate(deal.date),
    dueDate: isoDate(deal.dueDate),
    totAmt: decimal(deal.total),
    netAmt: decimal(deal.net),
    taxAmt: decimal(deal.tax),
    dueAmt: decimal(deal.due),
    currency: deal.currency,
    supplierName: spells("supplierName", seller.name) ? seller.name : seller.brand,
    supplierAddress: spells("supplierAddress", address) ? address : seller.address.join(", "),
    supplierVatId: vatIdOf(seller),
    buyerVatId: vatIdOf(buyer),
    bankAccount: supplier.account,
    customerNbr: deal.customerNbr,
    withheldAmt: decimal(deal.withheld),
    iban: supplier.iban ?? null,
    buyerName: buyer.name,
    orderNbr: deal.orderNbr,
    paymentRef: deal.paymentRef ?? deal.number,
    paidAmt: decimal(deal.paid),
    paymentDays: `${deal.days} ${desk.wording.days}`,
  };
  const [hasTotal, hasTax] = [printed.has("totAmt"), printed.has("taxAmt") || printed.has("taxes.amount")];
  const follows: Record<string, boolean> = {
    taxAmt: hasTax,
    totAmt: printed.has("withheldAmt"),
    netAmt: hasTotal && hasTax && !deal.rounding,
    dueAmt: hasTotal && printed.has("paidAmt"),
    dueDate: printed.has("paymentDays"),
  };
  const fields = Object.fromEntries(
    Object.entries(truth).map(([name, value]) => [name, printed.has(name) || follows[name] ? value : null]),
  );
  const paymentStatus = statedStatus(desk, printed);
  if (paymentStatus) fields.paymentStatus = paymentStatus;
  const member = (name: string, value: string): string | null => (printed.has(`taxes.${name}`) ? value : null);
  const taxes = deal.taxes.map(({ rate, base, amount }) => ({
    rate: member("rate", String(rate)),
    base: member("base", decimal(base)),
    amount: member("amount", decimal(amount)),
  }));
  return { fields, groups: { items, taxes: printed.has("taxes.amount") ? taxes : [] } };
}
