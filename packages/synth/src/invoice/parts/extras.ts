import { DAY } from "../../calendar.ts";
import { type Block, blank, framed, stack, within } from "../../page/block.ts";
import type { Text } from "../../page/text.ts";
import type { Desk, Fact } from "../desk.ts";
import { factBlock } from "./fact-block.ts";
import { plainTable } from "./ledger.ts";

/** Real invoices are full of words that no list foresees. These teach a model to pass over them. */
const CHATTER =
  "{words}.|{word} {words} {99} {words}.|{word} {words} <past> {words}.|{word} {words} <fee>[ {words}|].|{word}: {words}|{coined} {words} ^^~~~~~~ {words}.|{word} {words} https://{domain}/{coined}|* {words} {99}% {words}";
const UNKNOWN_FACTS =
  "[{word}|{word} {word}|{word} {no}|^^^|{coined} ID]: [~~~~~~|^^~~~~~~|~~-~~~-~~~~|{word}|{coined}|{99}|{person}]|[{word}|{word} {word}]: <past>|{word}: <fee>";
const STAMPS =
  "[RECEIVED|Received|PAID|POSTED] <future>|[APPROVED|O.K. TO PAY|Approved by] ^^^|[ACCT|Charge|Code] ~~~-~~~~-~~|CHECK NO. ~~~~~|ORIGINAL|DUPLICATE|CUSTOMER COPY|FORM ~~~ (REV. {12}/~~)|PRINTED IN U.S.A.|<past> 1~:[1|3]~ FAX {phone} P.0{9}|[20|50|87]~~~~~~~~|^^ ~~~~~~~";

export const unknownFacts = (desk: Desk, subject: string): Fact[] => desk.facts(UNKNOWN_FACTS, subject);

/** What a clerk stamped or wrote on the paper. */
export function stamp(desk: Desk): Block {
  const { random } = desk;
  const mark = desk.text(desk.fill(STAMPS, {}, random), { size: random.between(0.9, 1.6), width: desk.width / 2 });
  return within(random.chance(0.2) ? framed(mark) : mark, desk.width, random.between(0, 1));
}

/** Small print: legal sentences, remarks and chatter. */
export function remarks(desk: Desk, subject: string, most: number): Block {
  const habit = desk.habit(subject);
  const { legal, remark } = desk.wording;
  const sentences = Array.from({ length: habit.int(1, most) }, (_, index) =>
    desk.fill(habit.pick([legal, remark, remark, CHATTER, CHATTER]), {}, `${subject} ${index}`),
  );
  const look = { size: habit.pick([0.75, 0.85, 1]), width: desk.width * habit.pick([1, 1, 0.6]) };
  const heading = habit.maybe(0.3, () => desk.text([desk.label("remarks"), desk.colon], { ...look, bold: true }));
  const body = habit.chance(0.5) ? sentences : [sentences.map((sentence) => [sentence, " "])];
  return stack([...heading, desk.lines(body, look)]);
}

/** The last bill and its payment, which are no part of this one. */
export function history(desk: Desk): Block {
  const { arrears } = desk.deal;
  const last = arrears + desk.random.int(1000, 30_000);
  const facts: Fact[] = [
    [desk.label("previous"), desk.money(last)],
    [desk.label("received"), desk.money(arrears - last)],
  ];
  return factBlock(desk, facts, desk.has("history strip", 0.3) ? "strip" : "columns", desk.width, "history");
}

/** A table of the payment that was made, or else of the one that is to come. */
export function schedule(desk: Desk): Block {
  const { deal, label, money, fill } = desk;
  const method = desk.say(desk.wording[`${deal.method}Name`]);
  const width = desk.width * desk.habit("schedule").pick([0.5, 0.6, 1]);
  const table = (dateLabel: string, date: Text, amount: Text): Block => {
    const rows = [
      [dateLabel, label("method"), label("lineAmount")],
      [date, method, amount],
    ];
    return plainTable(desk, rows, [0, 0, 1], width);
  };
  if (deal.paid !== 0) {
    const date = desk.date(deal.date - desk.random.int(0, 9) * DAY);
    return stack([desk.text(label("paid"), { bold: true }), table(label("date"), date, money(deal.paid, ["paidAmt"]))]);
  }
  return desk.slots.due ? table(label("dueDate"), fill("<dueDate>"), money(deal.due, ["dueAmt"])) : blank();
}
