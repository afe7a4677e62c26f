import type { Labels } from "@kie/datasets";
import { type Block, blank, stack, within } from "../page/block.ts";
import type { Sheet } from "../page/sheet.ts";
import type { Random } from "../random.ts";
import { randomDeal } from "./deal.ts";
import { type Desk, deskOf } from "./desk.ts";
import type { Habits } from "./habits.ts";
import { randomHouse } from "./house.ts";
import { stating } from "./notation.ts";
import { type Flow, paginate } from "./paginate.ts";
import { dump } from "./parts/dump.ts";
import { factBlock } from "./parts/fact-block.ts";
import { dueFacts } from "./parts/facts.ts";
import { footer } from "./parts/footer.ts";
import { header } from "./parts/header.ts";
import { items } from "./parts/items.ts";
import { appendix, ledger } from "./parts/ledger.ts";
import { bankBlock, paymentNotes, slip } from "./parts/payment.ts";
import { totals } from "./parts/totals.ts";

export interface Composed {
  desk: Desk;
  sheets: Sheet[];
  /** Points to the sheets' unit. */
  scale: number;
  items: Labels[];
}

function smallPrint(desk: Desk, count: number, size: number): Block[] {
  return Array.from({ length: count }, (_, index) =>
    desk.text([count > 2 ? `${index + 1}. ` : "", desk.fill(desk.wording.legal, {}, `legal ${index}`)], { size }),
  );
}

/** An invoice written as a letter, which names its amounts in a sentence. */
function prose(desk: Desk): Block[] {
  const { deal, money, wording, fill } = desk;
  const [tax] = deal.taxes;
  const slots = {
    what: () => fill(wording[`${desk.trade}Item`], {}, desk.random),
    net: tax && (() => money(deal.net, ["netAmt"], true)),
    tax: tax && (() => money(deal.tax, ["taxAmt", "taxes.amount"], true)),
    rate: tax && (() => desk.percent(tax.rate, "taxes.rate")),
    whole: () => money(deal.total, ["totAmt", "dueAmt"], true),
  };
  return [
    fill(wording.greeting),
    fill(wording.prose, slots),
    ...paymentNotes(desk),
    fill(wording.regards),
    stating(desk.supplier.name, "supplierName"),
  ].map((part) => desk.text(part));
}

export function compose(habit: Habits, random: Random): Composed {
  const house = randomHouse(habit);
  const deal = randomDeal(house, random);
  const style = habit("paper");
  const scale = style.between(house.isOld ? 6.2 : 5.4, 7.2);
  const [width, height] = (["US", "CA"].includes(house.market.country) ? [612, 792] : [595.28, 841.89]).map(
    (points) => points / scale,
  );
  const paper = { width, height, margin: style.between(24, 68) / scale };
  const desk = deskOf(house, deal, random, width - 2 * paper.margin);
  const { has, text, fill, wording, language } = desk;
  const genre = style.weighted({ table: 93, dump: house.isOld ? 0 : 3, prose: 4 });
  if (genre === "dump" && deal.kind === "invoice" && deal.lines.length < 6) {
    const { blocks, records } = dump(desk);
    return { desk, scale, items: records, sheets: paginate(desk, blocks, blank(), paper) };
  }

  const hasSupplier = style.chance(language === "de" ? 0.55 : language === "en" ? 0.9 : 0.78);
  const letterhead = {
    hasSupplier,
    hasVat: style.chance(!hasSupplier ? 0.15 : language === "de" || language === "fr" ? 0.35 : 0.65),
  };
  const bankPlace = style.weighted({
    footer: language === "de" ? 9 : language === "nl" ? 4 : 1,
    body: 4,
    none: house.market.country === "US" || deal.method === "card" ? 9 : 1.3,
  });
  const flow: Flow = header(desk, letterhead);
  const bank =
    bankPlace === "body" && deal.kind !== "delivery-note" ? bankBlock(desk, has("due with bank", 0.2)) : blank();
  let records: Labels[] = [];
  if (deal.kind === "letter") {
    flow.push(
      text(desk.say(wording.subject), { bold: true }),
      text(fill(wording.greeting)),
      ...smallPrint(desk, random.int(2, 6), 1),
      text(fill(wording.regards)),
    );
  } else if (deal.kind === "statement" || deal.kind === "reminder") flow.push(...ledger(desk), bank);
  else if (genre === "prose" && deal.kind === "invoice" && deal.due === deal.total && deal.taxes.length < 2)
    flow.push(...prose(desk), bank);
  else {
    if (desk.isPayable && has("intro", language === "de" ? 0.4 : 0.14))
      flow.push(desk.lines([has("greeting", 0.5) ? fill(wording.greeting) : "", fill(wording.intro)]));
    if (desk.isPayable && has("headline", house.trade === "software" ? 0.35 : 0.04))
      flow.push(text(fill(wording.headline), { size: 1.3, bold: true }));
    if (desk.isPayable && has("history", ["telecom", "utility"].includes(house.trade) ? 0.5 : 0.02)) {
      const last = deal.arrears + random.int(1000, 30_000);
      flow.push(
        factBlock(
          desk,
          [
            [desk.label("previous"), desk.money(last)],
            [desk.label("received"), desk.money(deal.arrears - last)],
          ],
          "columns",
          desk.width,
          "history",
        ),
      );
    }
    const table = items(desk);
    records = table.records;
    const sums = deal.kind === "delivery-note" ? [] : totals(desk, has("bank beside totals", 0.4) ? bank : blank());
    // A summary on the first page, with the details behind it.
    const summaryFirst =
      sums.length > 0 && has("summary first", ["telecom", "utility", "software"].includes(house.trade) ? 0.18 : 0.01);
    if (!summaryFirst) flow.push(table);
    if (!summaryFirst && has("totals at the foot", 0.22)) flow.push("sink");
    else if (!summaryFirst && random.chance(0.015)) flow.push("break");
    flow.push(...sums);
    if (bankPlace !== "body" && has("due below", 0.14))
      flow.push(factBlock(desk, dueFacts(desk), has("due strip", 0.3) ? "strip" : "inline", desk.width, "due"));
    flow.push(
      desk.lines(paymentNotes(desk), { size: style.pick([1, 1, 0.85]) }),
      has("bank beside totals", 0.4) ? blank() : bank,
    );
    if (has("closing", 0.45)) flow.push(within(text(fill(wording.closing)), desk.width, style.pick([0, 0, 0.5])));
    if (has("regards", 0.07)) flow.push(desk.lines([fill(wording.regards), desk.say("{person}")]));
    if (has("legal", 0.35)) flow.push(stack(smallPrint(desk, style.int(1, 2), 0.8)));
    const stub = slip(desk);
    if (stub.height > 0) flow.push("sink", stub);
    if (summaryFirst) flow.push("break", table);
    if (has("appendix", 0.03)) flow.push("break", ...appendix(desk));
    else if (has("terms page", 0.015))
      flow.push("break", text(desk.say(wording.subject), { bold: true }), ...smallPrint(desk, 4, 0.85));
  }
  return {
    desk,
    scale,
    items: records,
    sheets: paginate(desk, flow, footer(desk, letterhead, bankPlace === "footer"), paper),
  };
}
