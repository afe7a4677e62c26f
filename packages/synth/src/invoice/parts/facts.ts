import { LANGUAGES } from "@kie/document";
import { DAY } from "../../calendar.ts";
import { plainText, type Text } from "../../page/text.ts";
import { CODES } from "../deal.ts";
import type { Desk, Fact, Key } from "../desk.ts";
import { stating } from "../notation.ts";
import { unknownFacts } from "./extras.ts";

/** A word that starts as some language's usual title of an invoice does. */
const INVOICE = new RegExp(
  `^(${LANGUAGES.flatMap(({ titles }) => titles?.invoice.match(/^\p{L}{1,5}/u) ?? []).join("|")})`,
  "i",
);

/** Whether a booking's or a receipt's number is the only one, and so the document's. */
const hasSoleNumber = ({ deal, trade, has }: Desk): boolean =>
  has("sole number", deal.kind === "other" ? 0.7 : ["hotel", "transport", "software"].includes(trade) ? 0.18 : 0.015);

/** The document's own number and date. With no title on the page, the number's label tells the kind. */
export function identity(desk: Desk, isTitled: boolean): { number: Fact; date: Fact } {
  const words = desk.label(isTitled && hasSoleNumber(desk) ? "soleNbr" : "docNbr").split(/( )/);
  const label = words.map((word) => (!isTitled && INVOICE.test(word) ? stating(word, "docType") : word));
  const hash = desk.has("hash", desk.customs.hashBeforeNumber) && !plainText(label).endsWith("#") ? "#" : "";
  return {
    number: [isTitled ? words.join("") : label, desk.fill(`${hash}<docNbr>`)],
    date: [desk.label("docDate"), desk.fill(desk.has("time", 0.04) ? "<docDate> 1~:[0|2|4]~[|:00]" : "<docDate>")],
  };
}

export function dueFacts(desk: Desk): Fact[] {
  const { deal, has, label, fill, wording } = desk;
  if (!desk.isPayable) return deal.kind === "quote" ? [[label("validUntil"), desk.date(deal.dueDate + DAY)]] : [];
  const facts: Fact[] = [];
  if (has("due date", desk.isOld ? 0.12 : desk.customs.dueDate))
    facts.push([label("dueDate"), desk.date(deal.dueDate, "dueDate")]);
  const terms = fill(wording.termsValue);
  if (has("terms", 0.3) && plainText(terms)) facts.push([label("terms"), terms]);
  return facts;
}

/** A reference or date that is not the document's own, but may stand before it or in larger type. */
export function rivalFact(desk: Desk): Fact {
  const { label, fill } = desk;
  const choices: Fact[] = [
    [label("orderDate"), fill("<past>")],
    [label("period"), fill("<period>")],
    [label("customerNbr"), fill("<customerNbr>")],
    desk.slots.orderNbr ? [label("orderNbr"), fill("<orderNbr>")] : [label("deliveryDate"), fill("<past>")],
  ];
  return desk.habit("rival fact").pick([...choices, choices[3]]);
}

/** References, other dates and the trade's own facts, in the supplier's order. */
export function otherFacts(desk: Desk): Fact[] {
  const { deal, has, label, fill, random, trade, wording } = desk;
  const ships = ["goods", "shop", "craft"].includes(trade);
  const isSole = hasSoleNumber(desk);
  const code = (subject: string): string => desk.say(CODES, subject).replace(/\d/g, () => String(random.int(0, 9)));
  const density = desk.habit("density").pick([0.5, 1, 1.3, 1.8]);
  const dated = (text: Text, subject: string): Text =>
    has(subject, 0.2) ? [text, ` ${desk.say(wording.of)} `, fill("<past>")] : text;
  const options: [Key, number, () => Text][] = [
    ["customerNbr", 0.5, () => fill("<customerNbr>")],
    ["orderNbr", desk.slots.orderNbr ? (ships ? 0.6 : 0.25) : 0, () => dated(fill("<orderNbr>"), "order's date")],
    ["orderDate", ships ? 0.2 : 0.03, () => fill("<past>")],
    ["deliveryNbr", ships && deal.kind !== "delivery-note" ? 0.2 : 0, () => dated(code("delivery"), "delivery's date")],
    ["deliveryDate", ships ? 0.3 : desk.customs.deliveryDate, () => fill("<past>|<today>", {}, random)],
    ["period", ships ? 0.03 : 0.25, () => fill("<period>|<period>|{month}")],
    ["otherNbr", isSole ? 0 : 0.25, () => code("other")],
    ["otherDate", 0.07, () => fill("<past>|<future>|<today>", {}, random)],
    ["contact", 0.18, () => desk.say("{person}", random)],
    ["currency", 0.08, desk.currency],
    ["method", 0.13, () => desk.say(wording[`${deal.method}Name`])],
    [
      "paymentRef",
      desk.isPayable && deal.paymentRef ? Math.max(0.4, desk.customs.ownReference) : 0,
      () => fill("<ref>"),
    ],
    ["citedInvoice", deal.kind === "credit-note" ? 0.7 : 0, () => dated(deal.sibling(), "invoice's date")],
  ];
  const facts = options
    .filter(([key, chance]) => has(`fact ${key}`, chance * density))
    .map(([key, , value]): Fact[] => [[label(key), has(`empty ${key}`, 0.07) ? "" : value()]]);
  for (const index of [0, 1])
    if (has(`trade fact ${index}`, (ships ? 0.2 : 0.45) * density))
      facts.push(
        desk
          .facts(wording[`${trade}Facts`], `trade facts ${index}`)
          .filter(([, value]) => !isSole || !/\d{4}/.test(plainText(value))),
      );
  if (!isSole && has("booking", ["hotel", "transport"].includes(trade) ? 0.35 : 0.03))
    facts.push([[desk.say(wording.soleNbr), code("booking")]]);
  if (!isSole && has("unknown fact", 0.22 * density)) facts.push(unknownFacts(desk, "unknown"));
  const all = (has("shuffled facts", 0.5) ? desk.habit("fact order").shuffle(facts) : facts).flat();
  return all.filter(([name], index) => all.findIndex(([other]) => other === name) === index);
}
