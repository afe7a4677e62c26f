import type { Block } from "../../page/block.ts";
import type { Desk } from "../desk.ts";
import { supplierName } from "./parties.ts";
import { paymentNotes } from "./payment.ts";

/** A heading and numbered clauses, as on a page of terms. */
export function clauses(desk: Desk, count: number, size: number): Block[] {
  const { text, fill, wording } = desk;
  const sentences = desk.habit("clauses").shuffle([wording.legal, wording.legal, wording.remark]);
  return [
    text(desk.say(wording.subject), { bold: true }),
    ...Array.from({ length: count }, (_, index) =>
      text([count > 3 ? `${index + 1}. ` : "", fill(sentences[index % 3], {}, `clause ${index}`)], { size }),
    ),
  ];
}

/** A letter that is no invoice. */
export function letter(desk: Desk): Block[] {
  const [subject, ...body] = clauses(desk, desk.random.int(2, 7), 1);
  return [subject, desk.text(desk.fill(desk.wording.greeting)), ...body, desk.text(desk.fill(desk.wording.regards))];
}

/** An invoice written as a letter, which names its amounts in a sentence. */
export function prose(desk: Desk): Block[] {
  const { deal, money, wording, fill } = desk;
  const tax = deal.taxes.at(0);
  const slots = {
    what: () => fill(wording[`${desk.trade}Item`], {}, desk.random),
    net: tax && (() => money(deal.net, ["netAmt"], true)),
    tax: tax && (() => money(deal.tax, ["taxAmt", "taxes.amount"], true)),
    rate: tax && (() => desk.percent(tax.rate, "taxes.rate")),
    whole: () => money(deal.total, ["totAmt", "dueAmt"], true),
  };
  const body = [fill(wording.prose, slots), ...paymentNotes(desk)];
  return [fill(wording.greeting), ...body, fill(wording.regards), supplierName(desk)].map((part) => desk.text(part));
}
