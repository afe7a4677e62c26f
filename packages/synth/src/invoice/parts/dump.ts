import type { Labels } from "@kie/datasets";
import { type Block, grid, stack } from "../../page/block.ts";
import { plainText } from "../../page/text.ts";
import type { Desk, Fact } from "../desk.ts";
import type { Party } from "../house.ts";
import { stating } from "../notation.ts";
import { dueFacts, identity, otherFacts } from "./facts.ts";
import { titleText } from "./header.ts";
import { decimal } from "./items.ts";
import { buyerVat, contacts, registry, supplierName, supplierVat } from "./parties.ts";
import { bankFacts } from "./payment.ts";
import { totalFacts } from "./totals.ts";

/** Sections of labelled values, one below another, as a viewer of electronic invoices prints them. */
export function dump(desk: Desk): { blocks: Block[]; records: Labels[] } {
  const { deal, label, text, width, say, wording, money } = desk;
  const habit = desk.habit("dump");
  const [tab, namesLabelled, isInline] = [habit.between(0.22, 0.42) * width, habit.chance(0.6), habit.chance(0.2)];
  const section = (heading: string, facts: Fact[]): Block => {
    const cells = facts.map(([name, value]) => [
      { ...text(plainText(name) && [name, desk.colon], { width: tab }), width: tab },
      text(value, { width: width - tab - 1 }),
    ]);
    const rows = isInline
      ? facts.map((fact) => text(desk.inline(fact)))
      : grid(cells, { aligns: [0, 0], gap: 1, width, wide: 1 });
    return stack([text(heading, { bold: true, size: 1.1 }), ...rows]);
  };
  const address = (party: Party): Fact[] =>
    party.address.map((line, index) => [namesLabelled && index === 0 ? label("address") : "", line]);
  const name = namesLabelled ? label("name") : "";
  const { number, date } = identity(desk, true);
  const records: Labels[] = [];
  const lines = deal.lines.map((line, index) => {
    const description = plainText(
      desk.fill(wording[line.role ?? (`${desk.trade}Item` as const)], {}, desk.random),
    ).replace(/\s+/g, " ");
    records.push({
      description,
      quantity: String(line.quantity),
      unitPrice: decimal(line.unitPrice),
      amount: decimal(line.amount),
    });
    return section(`${label("position")} ${index + 1}`, [
      [label("description"), stating(description, "items.description")],
      [label("quantity"), desk.number(line.quantity, 0, "items.quantity")],
      [label("unitPrice"), money(line.unitPrice, ["items.unitPrice"])],
      ...(line.discount ? [[label("lineDiscount"), desk.percent(line.discount)] as Fact] : []),
      [label("rate"), desk.percent(line.rate)],
      [label("amount"), money(line.amount, ["items.amount"])],
    ]);
  });
  const parties = [
    section(label("supplier"), [
      [name, supplierName(desk)],
      ...address(desk.supplier),
      ...contacts(desk),
      ...registry(desk, 1),
      ...supplierVat(desk),
    ]),
    section(label("buyer"), [
      [name, stating(deal.buyer.name, "buyerName")],
      ...address(deal.buyer),
      ...buyerVat(desk, "vatId"),
    ]),
  ];
  const sums = section(label("sum"), totalFacts(desk, false).facts);
  const blocks = [
    section("", [
      [label("kind"), [titleText(desk), say("|| (380)")]],
      number,
      date,
      [label("currency", "dump"), desk.currency()],
      ...otherFacts(desk),
    ]),
    ...(habit.chance(0.7) ? parties : parties.reverse()),
    ...(habit.chance(0.7) ? [...lines, sums] : [sums, ...lines]),
    section(label("bankHeading"), [...dueFacts(desk), ...bankFacts(desk), [label("paymentRef"), desk.fill("<ref>")]]),
  ];
  return { blocks, records };
}
