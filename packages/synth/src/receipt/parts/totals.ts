import { alternatives } from "../../expand.ts";
import { plainText, type Text } from "../../page/text.ts";
import type { Row } from "../../page/typeset.ts";
import type { Sale } from "../sale.ts";
import { centre, left, right, type Till } from "../till.ts";
import { taxLines } from "./taxes.ts";

/** The line that states the total most plainly. Its amount may stand on a line of its own. */
export function totalRows(till: Till, words: Text): Row[] {
  const { random, notation, sale, signs } = till;
  const bracketed = random.chance(0.2);
  const label = signs === "label" ? [words, bracketed ? [" (", notation.sign, ")"] : [" ", notation.sign]] : words;
  const amount = notation.money(sale.total, { field: "total", signed: signs !== "none" && signs !== "label" });
  const type = till.emphasis(0.55);
  switch (random.weighted({ pair: 81, timed: 4, led: 3, below: 4, centred: 4, spaced: 2, boxed: 2 })) {
    case "pair":
      return [till.pair(label, amount, type)];
    case "timed":
      return [till.pair([till.time(), " ", label], amount, type)];
    case "led": {
      const lead =
        sale.taxAdded && sale.taxes.length === 1
          ? [till.shop.tax, " ", till.sum(sale.tax, "tax")]
          : [till.say("itemCount"), " ", String(pieceCount(sale))];
      return [{ cells: [left(lead), right([label, till.colon], 0.68), right(amount, till.amountsAt)] }];
    }
    case "below": {
      const [above, below] = random.pick([
        [left, right],
        [centre, centre],
        [right, right],
      ]);
      return [{ cells: [above([label, till.colon])] }, { cells: [below(amount)], type }];
    }
    case "centred":
      return [{ cells: [centre([label, till.colon, " ", amount])], type }];
    case "spaced":
      return [till.pair(plainText(words).length < 8 ? [...plainText(words).toUpperCase()].join(" ") : label, amount)];
    case "boxed":
      return [{ ...till.pair(label, amount, { ...type, inverse: random.chance(0.4) }), framed: true }];
  }
}

const pieceCount = ({ items }: Sale): number =>
  items.reduce((sum, { quantity, unit }) => sum + (unit ? 1 : quantity), 0);

/** The subtotal in two parts, such as food and drink. */
function categories(till: Till): Row[] {
  const [{ amount }, ...rest] = till.sale.items;
  if (rest.length === 0) return [];
  const [first, second] = till.shop.expand(till.shop.wording.categories).split(";");
  return [till.pair(first, till.sum(till.sale.subtotal - amount)), till.pair(second, till.sum(amount))];
}

export function itemCount(till: Till): Row[] {
  const figure = till.notation.number(pieceCount(till.sale), till.random.chance(0.1) ? 2 : 0);
  const label = till.say("itemCount");
  return [till.random.chance(0.5) ? till.pair(label, figure) : till.line([label, till.colon, " ", figure])];
}

/** An amount that follows the total and is not it: each guest's share, the savings, or the tax once more. */
function afterthought(till: Till): Row[] {
  const { random, shop, sale } = till;
  if (shop.kind === "restaurant" && random.chance(0.5)) {
    const guests = random.int(2, 6);
    return [till.pair([till.say("share"), ` (${guests})`], till.sum(Math.round(sale.total / guests)))];
  }
  if (sale.taxAdded && random.chance(0.5)) return taxLines(till);
  return [till.pair(till.say("saved"), till.sum(Math.ceil(sale.total * random.between(0.02, 1.2))))];
}

/** From the subtotal to the total. `taxAt` places the lines for tax that the prices include. */
export function totals(till: Till, taxAt: "before" | "after" | "elsewhere"): Row[] {
  const { random, shop, sale } = till;
  const eatery = shop.kind === "restaurant" || shop.kind === "cafe";
  const key = random.weighted({
    total: 85,
    tableTotal: eatery ? 18 : 0,
    grossTotal: sale.tax === 0 || shop.country.taxAdded === 1 ? 0 : 10,
  });
  const count = pieceCount(sale);
  const counted = random.chance(0.04) ? shop.expand(` (${count})| ${count} [${shop.wording.items}]`) : "";
  const adjusted = sale.discount > 0 || sale.service > 0 || (sale.taxAdded && sale.tax > 0);
  // Some tills call the subtotal "Total", and the total something grander.
  const outranked = adjusted && shop.country.customs.totalAsSubtotal && random.chance(0.1);
  const label = [till.say(outranked ? "finalTotal" : key), counted];
  const net = (): Row => till.pair(till.say("net"), till.sum(sale.total - sale.rounding - sale.tax, "subtotal"));
  const included = (): Row[] => [...random.maybe(sale.tax > 0 ? 0.4 : 0, net), ...taxLines(till)];
  const subtotal = outranked ? alternatives(shop.wording.total)[0] : till.say("subtotal");
  const clashes = plainText(subtotal) === plainText(label);

  const rows: Row[] = [
    ...random.maybe(0.08, () => itemCount(till)),
    ...random.maybe(shop.kind === "restaurant" ? 0.12 : 0, () => categories(till)),
    ...random.maybe(clashes ? 0 : adjusted ? 0.9 : 0.3, () => till.pair(subtotal, till.sum(sale.subtotal, "subtotal"))),
  ];
  if (sale.discount > 0 || random.chance(0.04)) {
    rows.push(till.pair(till.say("discount"), till.sum(sale.discount * random.pick([-1, -1, 1]), "discount")));
    const reduced = till.sum(sale.subtotal - sale.discount, "subtotal");
    rows.push(...random.maybe(sale.taxAdded ? 0.35 : 0, () => till.pair(till.say("net"), reduced)));
  }
  const service = sale.service > 0 ? [till.pair(till.say("service"), till.sum(sale.service, "surcharge"))] : [];
  const taxes = sale.taxAdded ? taxLines(till) : taxAt === "before" ? included() : [];
  rows.push(...(random.chance(0.7) ? [...service, ...taxes] : [...taxes, ...service]));
  const twice = sale.rounding !== 0 && random.chance(0.5);
  if (twice) rows.push(till.pair(label, till.sum(sale.total - sale.rounding)));
  if (sale.rounding !== 0 || (shop.country.coin && random.chance(0.08))) {
    rows.push(till.pair(till.say("rounding"), till.sum(sale.rounding)));
  }
  rows.push(...random.maybe(0.3, () => till.divider()), ...totalRows(till, twice ? till.say("roundedTotal") : label));
  rows.push(...random.maybe(0.25, () => till.divider()));
  if (!sale.taxAdded && taxAt === "after") rows.push(...included());
  rows.push(...random.maybe(0.1, () => afterthought(till)));
  // Many restaurant tills repeat the total as what is still owed.
  if (sale.payments.length === 0 && random.chance(0.3)) {
    rows.push(...till.divider(), till.pair(till.say("total"), till.sum(sale.total, "total"), till.emphasis(0.7)));
  }
  return rows;
}

/** The total in a visitor's currency, which is neither the total nor the currency. */
export function conversion(till: Till): Row[] {
  const { random, shop, sale, notation } = till;
  const { currency, priceLevel = 1 } = shop.country;
  const code =
    currency === "EUR"
      ? random.pick(["USD", "GBP", "CHF"])
      : random.pick(currency === "USD" ? ["EUR", "CAD"] : ["EUR", "EUR", "Euro", "USD"]);
  const sign = { text: code, hints: "currency" };
  const rate = Number((random.between(0.72, 0.95) / priceLevel).toPrecision(4));
  const amount = notation.number((sale.total / 10 ** (shop.country.decimals ?? 2)) * rate, 2);
  return [
    ...random.maybe(0.6, () =>
      till.pair(till.say("conversion"), notation.number(rate, 3 - Math.floor(Math.log10(rate)))),
    ),
    random.chance(0.5)
      ? till.pair([shop.expand("Total |Total in |"), sign], amount)
      : till.line(
          random.pick([
            ["(", sign, " ", amount, ")"],
            ["= ", amount, " ", sign],
          ]),
        ),
  ];
}
