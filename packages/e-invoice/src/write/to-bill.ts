import { type EInvoice, KieError } from "@kie/document";
import Big from "big.js";
import { negated, sum } from "../decimals.ts";
import { assignLines } from "./assign-lines.ts";

/** Typed values under the invoice model's names, as `parseEInvoice` gives them. */
export type InvoiceValues = Pick<EInvoice, "fields"> & Partial<Pick<EInvoice, "groups">>;

type Values = Partial<Record<string, string>>;

export interface BillLine {
  name?: string;
  quantity: string;
  /** Never negative. It is for `per` units. */
  price: string;
  per?: string;
  amount: string;
  rate?: string;
}

/** An invoice whose amounts add up as EN 16931 has them. */
export interface Bill {
  fields: Values;
  isCreditNote: boolean;
  net?: string;
  tax?: string;
  total: string;
  /** With the withheld tax, for which EN 16931 has no term. */
  prepaid?: string;
  withheld?: string;
  rounding?: string;
  payable: string;
  taxes: { rate?: string; base?: string; amount: string }[];
  /** The one rate of tax, if there is only one. */
  rate?: string;
  lines: BillLine[];
  lineTotal: string;
  /** The charges less the discounts that lie between the lines and the net. */
  adjustment?: string;
  /** The groups that were given, but don't fit the totals. */
  leftOut: string[];
}

const REQUIRED = ["docNbr", "docDate", "currency", "totAmt"];
/** Cash is rounded to 0.05 or 0.10, and tax often line by line. */
const MAX_ROUNDING = "0.05";

const add = (terms: string[]): string => sum(terms)[0] ?? "0";
const less = (value: string, other: string): string => add([value, negated(other)]);
const unlessZero = (value: string): string | undefined => (Big(value).eq(0) ? undefined : value);
const size = (value: string): string => value.replace("-", "");
const isOpposite = (value: string, other: string): boolean => Big(value).times(other).lt(0);

/** Credit notes print their minus on only some amounts. Gives what puts a set of them on the total's side. */
function signedLike(total: string, amounts: string[]): (amount: string) => string {
  return (amount) => (isOpposite(add(amounts), total) ? negated(amount) : amount);
}

function lineOf({ description, quantity, unitPrice }: Values, amount: string, rate?: string): BillLine {
  const price = unitPrice && size(unitPrice);
  const fits = price && !Big(price).eq(0) && Big(amount).mod(price).eq(0);
  const count = size(quantity ?? (fits ? Big(amount).div(price).toFixed() : "1"));
  const priced = price && (quantity || fits) ? { price } : { price: size(amount), per: unlessZero(count) };
  return { name: description, quantity: Big(amount).lt(0) ? negated(count) : count, ...priced, amount, rate };
}

/** Tax rows that add up to the tax. A lone row takes what it lacks from the totals. */
function taxRows(rows: Values[], total: string, net?: string, tax?: string): Bill["taxes"] {
  // Where a part is exempt, the net is not the row's base.
  const isBase =
    net &&
    tax &&
    Big(net)
      .times(rows[0]?.rate ?? 0)
      .div(100)
      .minus(tax)
      .abs()
      .lte(MAX_ROUNDING);
  const filled = rows.length === 1 ? [{ base: isBase ? net : undefined, amount: tax, ...rows[0] }] : rows;
  const all = (member: string): string[] => filled.flatMap((row) => row[member] ?? []);
  if (tax === undefined || all("amount").length < filled.length) return [];
  const [signBase, signAmount] = [signedLike(total, all("base")), signedLike(tax, all("amount"))];
  const signed = filled.map(({ rate, base, amount = "0" }) => ({
    rate,
    base: base && signBase(base),
    amount: signAmount(amount),
  }));
  return Big(add(signed.map(({ amount }) => amount))).eq(tax) ? signed : [];
}

/** Of the three totals any two give the third. Where all are given, they are signed so as to add up. */
function totalsOf({ netAmt, taxAmt }: Values, total: string): Pick<Bill, "net" | "tax"> {
  const [net, tax] = [netAmt, taxAmt].map((amount) => amount && signedLike(total, [amount])(amount));
  if (net && taxAmt && Big(net).plus(taxAmt).eq(total)) return { net, tax: taxAmt };
  return { net: net ?? (tax && less(total, tax)), tax: tax ?? (net && less(total, net)) };
}

/** @throws `not-exportable` for a document that is no invoice or credit note, or lacks what UBL itself requires */
export function toBill({ fields: given, groups = {} }: InvoiceValues): Bill {
  const fields: Values = given;
  const { docType = "invoice", totAmt: total = "", withheldAmt, paymentStatus = "due" } = fields;
  const lacking = REQUIRED.filter((name) => !fields[name]);
  if (lacking.length > 0) throw new KieError("not-exportable", `an invoice in UBL needs ${lacking.join(" and ")}.`);
  if (docType !== "invoice" && docType !== "credit-note") {
    throw new KieError("not-exportable", `its docType is ${docType}, and only invoices and credit notes are written.`);
  }
  const { net, tax } = totalsOf(fields, total);
  const { items = [], taxes: rows = [] } = groups;
  const taxes = taxRows(rows, total, net, tax);
  const bases = taxes.flatMap(({ base }) => base ?? []);
  const basesFit = net !== undefined && bases.length === taxes.length && Big(add(bases)).eq(net);
  const rate = taxes.length === 1 && basesFit ? taxes[0].rate : undefined;

  const amounts = items.flatMap(({ amount }) => amount ?? []);
  const signed = amounts.map(signedLike(total, amounts));
  const areGross = net !== undefined && !Big(net).eq(total) && Big(add(signed)).eq(total);
  const isItemised = items.length > 0 && amounts.length === items.length && !areGross;
  const shares = isItemised && basesFit && taxes.length > 1 && assignLines(signed, bases);
  // UBL must have a line, so the totals stand in for items that aren't known.
  const wholes = basesFit && taxes.length > 0 ? taxes : [{ base: net, rate }];
  const description = `${docType === "invoice" ? "Invoice" : "Credit note"} ${fields.docNbr}`;
  const lines = isItemised
    ? items.map((item, index) => lineOf(item, signed[index], shares ? taxes[shares[index]].rate : rate))
    : wholes.map(({ base = total, rate }) => lineOf({ description }, base, rate));
  const lineTotal = add(lines.map(({ amount }) => amount));

  const isCredit = docType === "credit-note";
  const withheld = withheldAmt && unlessZero(signedLike(total, [withheldAmt])(withheldAmt));
  const { dueAmt = withheld ? less(total, withheld) : total } = fields;
  const owed = isCredit ? signedLike(total, [dueAmt])(dueAmt) : dueAmt;
  const payable = paymentStatus === "due" || Big(owed).eq(0) ? owed : "0.00";
  const difference = unlessZero(less(total, payable));
  const isRounding = difference && !withheld && !Big(payable).eq(0) && Big(difference).abs().lte(MAX_ROUNDING);
  return {
    fields,
    // A credit with a negative total is written as a negative invoice, which keeps its signs.
    isCreditNote: isCredit && Big(total).gte(0),
    ...{ net, tax, total, withheld, payable, taxes, rate, lines, lineTotal },
    ...(isRounding ? { rounding: negated(difference) } : { prepaid: difference }),
    adjustment: unlessZero(less(net ?? total, lineTotal)),
    leftOut: [items.length > 0 && !isItemised && "items", rows.length > taxes.length && "taxes"].flatMap(
      (group) => group || [],
    ),
  };
}
