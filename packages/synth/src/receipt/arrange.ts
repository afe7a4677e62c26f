import type { Row } from "../page/typeset.ts";
import { facts, factTable, journal } from "./parts/facts.ts";
import { footerBlocks } from "./parts/footer.ts";
import { address, header } from "./parts/header.ts";
import { items, stay } from "./parts/items.ts";
import { cardSlip, payments, suggestedTips, tip } from "./parts/payment.ts";
import { taxLines, taxTable } from "./parts/taxes.ts";
import { conversion, totals } from "./parts/totals.ts";
import type { Till } from "./till.ts";

/** Chooses a receipt's parts and their order. */
export function arrange(till: Till): Row[] {
  const { random, shop, sale } = till;
  const { kind, country } = shop;
  const shelf = kind === "grocery" || kind === "retail";
  const dateAt = random.weighted({ top: shelf ? 38 : 76, bottom: shelf ? 48 : 12, both: 10, nowhere: 3 });
  const addressAt = random.weighted({ top: 85, bottom: 5, nowhere: 10 });
  const taxAt = sale.taxAdded
    ? random.weighted({ before: 90, table: country.taxAdded === 1 ? 0 : 10 })
    : country.starred
      ? "before"
      : random.weighted({ before: 18, after: 18, late: 12, table: 36, nowhere: 16 });
  const dated = { top: dateAt === "top" || dateAt === "both", bottom: dateAt === "bottom" || dateAt === "both" };
  const byCard = sale.payments.some(({ method }) => method === "card");

  const blocks: Row[][] = [header(till, { address: addressAt === "top" })];
  if (kind === "card") {
    blocks.push(
      random.maybe(0.4, () => facts(till, { dated: false })),
      cardSlip(till, { dated: dateAt !== "nowhere" }),
    );
  } else {
    blocks.push(
      dated.top && random.chance(0.04)
        ? factTable(till)
        : random.maybe(dated.top ? 1 : 0.5, () => facts(till, { dated: dated.top })),
      kind === "parking" ? stay(till) : [],
      items(till),
      [...totals(till, taxAt === "before" || taxAt === "after" ? taxAt : "elsewhere"), ...tip(till)],
    );
    const abroad = random.maybe(country.currency === "CHF" ? 0.4 : 0.015, () => conversion(till));
    blocks[blocks.length - 1].push(...abroad, ...random.maybe(0.3, () => till.divider()), ...payments(till));
    const tax = taxAt === "late" ? taxLines(till) : taxAt === "table" && sale.taxes.length > 0 ? taxTable(till) : [];
    blocks.push(
      ...random.shuffle([
        tax,
        random.maybe(byCard ? 0.45 : 0, () => cardSlip(till, { dated: dateAt !== "nowhere" && random.chance(0.5) })),
      ]),
    );
  }
  const waited = (kind === "restaurant" || kind === "card") && sale.tip === 0;
  blocks.push(random.maybe(waited ? (country.tips ?? 0) * 0.6 : 0, () => suggestedTips(till)));
  const late = {
    journal: () => journal(till),
    facts: () => facts(till, { dated: true }),
    table: () => factTable(till),
  };
  blocks.push(
    ...random.shuffle([
      ...footerBlocks(till),
      dated.bottom ? late[random.weighted({ journal: 45, facts: 45, table: 10 })]() : [],
      addressAt === "bottom" ? address(till) : [],
    ]),
  );
  return blocks
    .filter((block) => block.length > 0)
    .flatMap((block, index) => (index > 0 ? [...till.divider(), ...block] : block));
}
