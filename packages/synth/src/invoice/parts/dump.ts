import type { Labels } from "@kie/datasets";
import { type Block, beside, grid, stack, within } from "../../page/block.ts";
import { plainText, type Text } from "../../page/text.ts";
import type { Desk, Fact } from "../desk.ts";
import type { Party } from "../house.ts";
import { stating } from "../notation.ts";
import type { Flow } from "../paginate.ts";
import { remarks, unknownFacts } from "./extras.ts";
import { dueFacts, identity, otherFacts } from "./facts.ts";
import { titleText } from "./header.ts";
import { decimal, describe, items } from "./items.ts";
import { buyerVat, contacts, ownAddress, registry, supplierName, supplierVat } from "./parties.ts";
import { bankFacts, paymentNotes } from "./payment.ts";
import { fieldsOf, taxTable, totalFacts } from "./totals.ts";

/** Sections of labelled values, as a viewer of electronic invoices prints them. */
export function dump(desk: Desk): { flow: Flow; records: Labels[] } {
  const { deal, label, text, width, money, has } = desk;
  const habit = desk.habit("dump");
  const [share, align] = [habit.between(0.2, 0.42), habit.pick([0, 0, 0, 1])];
  const [isLabelled, isInline, isTabled, isPaired, colonsApart] = habit.chances([0.65, 0.2, 0.55, 0.3, 0.2]);
  const size = habit.between(1, 1.6);
  const section = (heading: Text, facts: Fact[], room = width, flush = 0): Block => {
    const tab = room < width ? room * 0.42 : room * share;
    const [end, start] = colonsApart ? ["", ": "] : [desk.colon, ""];
    const cells = facts.map(([name, value]) => [
      within(text(plainText(name) && [name, end], { width: tab }), tab, align),
      text([plainText(name) && start, value], { width: room - tab - 1 }),
    ]);
    const rows = isInline
      ? facts.map((fact) => text(desk.inline(fact), { width: room }))
      : grid(cells, { aligns: [0, flush], gap: 1, width: room, wide: 1 });
    return stack([text(heading, { bold: true, size, width: room }), ...rows]);
  };
  const details = (name: Text, party: Party, subject: string): Fact[] => [
    ...(has("party numbers", 0.4) ? [[label("otherNbr", subject), desk.say("~~~~~~[|~~~~~~~]", subject)] as Fact] : []),
    ...(has("party codes", 0.3) ? unknownFacts(desk, subject) : []),
    [isLabelled ? label("name") : "", name],
    ...(party === desk.supplier
      ? ownAddress(desk, [...party.address, party.countryName])
      : [...party.address, party.countryName]
    ).map((line, index): Fact => [isLabelled && index === 0 ? label("address") : "", line]),
  ];
  const room = isPaired ? width / 2 - 2 : width;
  const seller = [...contacts(desk), ...registry(desk, 1), ...supplierVat(desk)];
  const buyer = details(stating(deal.buyer.name, "buyerName"), deal.buyer, "buyer's number");
  const parties = [
    section(label("supplier"), [...details(supplierName(desk), desk.supplier, "seller's number"), ...seller], room),
    section(label("buyer"), [...buyer, ...buyerVat(desk, "vatId")], room),
  ];
  if (habit.chance(0.35)) parties.reverse();

  const table = isTabled || deal.lines.length > 3 ? items(desk) : undefined;
  const records: Labels[] = table?.records ?? [];
  const lines: Flow = table
    ? [table]
    : deal.lines.map((line, index) => {
        const description = describe(desk, line);
        const [unitPrice, amount] = [line.unitPrice, line.amount].map(decimal);
        records.push({ description, quantity: String(line.quantity), unitPrice, amount, taxRate: String(line.rate) });
        return section(`${label("position")} ${index + 1}`, [
          [label("description"), stating(description, "items.description")],
          [label("quantity"), desk.number(line.quantity, 0, "items.quantity")],
          [label("unitPrice"), money(line.unitPrice, ["items.unitPrice"])],
          ...(line.discount ? [[label("lineDiscount"), desk.percent(line.discount)] as Fact] : []),
          [label("rate"), desk.percent(line.rate, "items.taxRate")],
          [label("amount"), money(line.amount, ["items.amount"])],
        ]);
      });
  const taxes =
    isTabled && deal.taxes.length > 0
      ? [taxTable(desk)]
      : deal.taxes.map((tax) =>
          section(tax.name ?? label("taxTotal"), [
            [label("rate", "table"), desk.percent(tax.rate, "taxes.rate")],
            [label("taxBase"), money(tax.base, fieldsOf(desk, tax).base)],
            [label("lineTax", "table"), money(tax.amount, fieldsOf(desk, tax).amount)],
          ]),
        );
  const totals = section(label("sum"), totalFacts(desk, true).facts, width, habit.pick([0, 1]));
  const sums = habit.chance(0.4) ? [totals, ...taxes] : [...taxes, totals];

  const { number, date } = identity(desk, true);
  const heading = [titleText(desk), desk.fill(desk.wording.titleNumber), ` ${desk.say(desk.wording.of)} `, date[1]];
  const code = has("type code", 0.3) ? ` (${deal.kind === "invoice" ? 380 : 381})` : "";
  const facts: Fact[] = [[label("currency", "dump"), desk.currency()], ...otherFacts(desk)];
  const top = habit.chance(0.4)
    ? section(heading, facts)
    : section(habit.chance(0.6) ? label("heading") : "", [
        ...habit.shuffle<Fact>([[label("kind"), [titleText(desk), code]], number, date]),
        ...facts,
      ]);
  const reference = habit.maybe(desk.isPayable ? 0.6 : 0, () => [[label("paymentRef"), desk.fill("<ref>")] as Fact]);
  const flow: Flow = [
    top,
    ...habit.maybe(0.4, () => remarks(desk, "dump", 3)),
    ...(isPaired
      ? [
          beside(
            parties.map((block) => within(block, room)),
            4,
          ),
        ]
      : parties),
    ...(habit.chance(0.75) ? [...lines, ...sums] : [...sums, ...lines]),
    section(label("bankHeading"), [...dueFacts(desk), ...bankFacts(desk), ...reference]),
    desk.lines(paymentNotes(desk)),
  ];
  return { flow, records };
}
