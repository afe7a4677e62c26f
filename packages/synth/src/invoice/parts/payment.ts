import { type Block, beside, blank, figure, rule, spread, stack } from "../../page/block.ts";
import type { Text } from "../../page/text.ts";
import { type Desk, type Fact, spacedIban } from "../desk.ts";
import { randomIban } from "../identifiers.ts";
import { stating } from "../notation.ts";
import { factBlock } from "./fact-block.ts";
import { dueFacts, identity } from "./facts.ts";
import { ownAddress, supplierName } from "./parties.ts";

export function bankFacts(desk: Desk): Fact[] {
  const { supplier, label, say, has, fill } = desk;
  if (desk.isOld || desk.isPurchase) return [];
  const hasIban = supplier.iban && has("IBAN", desk.customs.iban);
  const facts: Fact[] = [];
  if (has("bank", 0.6)) facts.push([has("bare bank", 0.45) ? "" : label("bank"), say(desk.wording.bankName)]);
  if (!hasIban || has("domestic account", desk.customs.accountBesideIban))
    facts.push(...desk.facts(desk.country.market.account));
  if (hasIban) facts.push([label("iban"), fill("<iban>")]);
  if (hasIban && has("BIC", 0.75))
    facts.splice(has("BIC first", 0.15) ? -1 : facts.length, 0, [
      say("BIC|BIC|BIC|SWIFT|BIC/SWIFT|SWIFT-BIC|Swift Code"),
      supplier.bic,
    ]);
  // Only the first of the supplier's accounts is labelled.
  const second =
    hasIban &&
    has("second account", desk.customs.secondAccount) &&
    randomIban(desk.country.code, desk.habit("second IBAN"));
  if (second)
    facts.push(["", say(desk.wording.bankName, "second bank")], [label("iban"), spacedIban(second, desk.habit)]);
  return facts;
}

export function bankBlock(desk: Desk, withDue: boolean): Block {
  const { has, label } = desk;
  const facts = bankFacts(desk);
  if (facts.length === 0) return blank();
  if (has("holder", 0.3) && desk.naming !== "logo") facts.unshift([label("holder"), supplierName(desk)]);
  if (desk.isPayable && has("reference with bank", desk.deal.paymentRef ? 0.8 : 0.25))
    facts.push([label("paymentRef"), desk.fill("<ref>")]);
  if (withDue) facts.unshift(...dueFacts(desk));
  const heading = has("bank heading", 0.5) ? desk.text([label("bankHeading"), desk.colon], { bold: true }) : blank();
  const style = desk.habit("bank style").weighted({ columns: 4, inline: 5, running: 1, strip: 0.7 });
  return stack([
    heading,
    factBlock(desk, facts, style, desk.width * (style === "running" || style === "strip" ? 1 : 0.5), "bank", 0.92),
  ]);
}

/** Whether the notes say why there is no tax. Statements and reminders have no notes. */
export const statesExemption = ({ deal, customs, has }: Desk): boolean =>
  deal.tax === 0 && !customs.salesTax && !["statement", "reminder"].includes(deal.kind) && has("exemption", 0.7);

const hasPaidNote = ({ has }: Desk): boolean => has("paid note", 0.65);
const hasPayNote = ({ has, deal, customs }: Desk): boolean =>
  has("pay note", deal.method === "debit" ? 0.9 : customs.payNote);

/** How an invoice stands, if its notes or the `printed` fields tell. */
export function statedStatus(desk: Desk, printed: Set<string>): "due" | "paid" | "collected" | undefined {
  const { kind, paid, due, method } = desk.deal;
  // A clerk may have stamped an old one as paid.
  if (kind !== "invoice" || desk.isOld) return undefined;
  if (paid !== 0 && due === 0) return hasPaidNote(desk) || printed.has("paidAmt") ? "paid" : undefined;
  if (method === "debit") return hasPayNote(desk) ? "collected" : undefined;
  const asks = hasPayNote(desk) || printed.has("dueDate") || printed.has("paymentDays");
  return method === "transfer" && asks ? "due" : undefined;
}

/** Sentences on how and when to pay, and on tax. */
export function paymentNotes(desk: Desk): Text[] {
  const { deal, has, fill, wording, customs } = desk;
  const notes: Text[] = [];
  if (deal.kind === "credit-note" && has("credit note", 0.6)) notes.push(fill(wording.creditNote));
  if (statesExemption(desk)) notes.push(fill(deal.isExport ? wording.reverseCharge : wording.exempt));
  if (deal.paid !== 0 && deal.due === 0) notes.push(hasPaidNote(desk) ? fill(wording.paidNote) : "");
  else if (desk.isPayable) {
    if (hasPayNote(desk)) notes.push(fill(deal.method === "debit" ? wording.debitNote : wording.payNote));
    if (deal.method === "transfer" && has("early note", customs.earlyNote)) notes.push(fill(wording.earlyNote));
    if (has("late note", customs.lateNote)) notes.push(fill(wording.lateNote));
  }
  if (has("currency note", desk.signsTotals ? 0.04 : 0.25) && deal.kind !== "delivery-note")
    notes.push(fill(wording.currencyNote));
  return notes;
}

/** The part that is torn off to pay with: a Swiss QR bill, or a remittance slip. */
export function slip(desk: Desk): Block {
  const { deal, label, width, text, fill } = desk;
  if (!desk.isPayable || deal.due <= 0) return blank();
  if (!desk.has("slip", desk.customs.slip)) return blank();
  const under = (name: Text, lines: Text[]): Block =>
    stack([text(name, { bold: true, size: 0.75 }), desk.lines(lines, { size: 0.85, width: width * 0.4 })]);
  const payee = under(label("payableTo"), [fill("<iban>"), supplierName(desk), ...ownAddress(desk)]);
  const payer = under(label("payableBy"), [stating(deal.buyer.name, "buyerName"), ...deal.buyer.address]);
  const heading = text(desk.say(desk.wording.slip), { bold: true });
  if (desk.customs.qrBill) {
    const amount = beside(
      [
        under(label("currency"), [stating(deal.currency, "currency")]),
        under(label("amount"), [desk.money(deal.due, ["dueAmt"], false)]),
      ],
      3,
    );
    const details = stack([payee, under(label("paymentRef"), [fill("<ref>")]), payer], 0.8);
    return stack(
      [rule(width), spread([blank(), stack([heading, figure("qr", 15, 15), amount], 1), details], width)],
      1,
    );
  }
  const facts: Fact[] = [
    identity(desk, true).number,
    [label("dueDate"), fill("<dueDate>")],
    [label("due", "slip"), fill("<due>")],
    [label("enclosed"), "__________"],
  ];
  return stack(
    [
      rule(width),
      heading,
      spread(
        [
          stack([payer, payee], 1),
          factBlock(desk, facts, desk.has("slip strip", 0.4) ? "strip" : "columns", width * 0.5, "slip"),
        ],
        width,
      ),
    ],
    1,
  );
}
