import { alternatives } from "../../expand.ts";
import { plainText, type Text } from "../../page/text.ts";
import type { Row } from "../../page/typeset.ts";
import { left, right, type Till } from "../till.ts";

/** A line for each tax, or one for them all. */
export function taxLines(till: Till): Row[] {
  const { random, shop, sale, notation } = till;
  const { taxes } = sale;
  if (taxes.length === 0) {
    return random.maybe(sale.taxAdded ? 0.35 : 0, () => till.pair(shop.tax, till.sum(0, "tax")));
  }
  const whole = (label: Text): Row => till.pair(label, till.sum(sale.tax, "tax"));
  if (taxes.length === 1) {
    const [{ net, rate }] = taxes;
    const key = random.chance(0.08) ? "taxTotal" : sale.taxAdded || random.chance(0.25) ? "taxLine" : "taxIncluded";
    return [whole(till.phrase(shop.wording[key].replace("<amount>", plainText(notation.money(net))), rate))];
  }
  if (shop.country.starred || random.chance(0.2)) return [whole(till.say("taxTotal"))];
  const rated = !sale.taxAdded || random.chance(0.6);
  const joint = shop.expand(" | | @ ");
  return [
    ...taxes.map(({ name, rate, amount }) =>
      till.pair(rated ? name + joint + notation.percent(rate) : name, till.sumOrTax(amount)),
    ),
    ...random.maybe(0.3, () => whole(till.say("taxTotal"))),
  ];
}

/** Net, tax and gross for each rate, and perhaps their sums. */
export function taxTable(till: Till): Row[] {
  const { random, shop, sale, notation } = till;
  const [rate, ...headings] = shop.expand(shop.wording.taxColumns).split(";");
  const orders = [
    [0, 1, 2],
    [0, 1, 2],
    [1, 0, 2],
    [2, 0, 1],
    [2, 1],
    [0, 1],
  ];
  // Twin taxes share one base, so a gross amount or a sum of bases would mean nothing.
  const twins = new Set(sale.taxes.map(({ name }) => name)).size > 1;
  const order = twins ? [0, 1] : random.pick(orders);
  const lettered = random.chance(0.5) ? shop.expand(" | |=|: ") : undefined;
  const row = (label: Text, values: Text[]): Row => ({
    cells: [left(label), ...order.map((column, index) => right(values[column], 1 - (order.length - 1 - index) * 0.25))],
  });
  const figures = (net: number, tax: number): Text[] => [
    notation.money(net),
    till.sumOrTax(tax, false),
    notation.money(net + tax),
  ];
  const net = sale.total - sale.rounding - sale.tax;
  return [
    ...random.maybe(0.25, () => till.line(till.say("taxTitle"))),
    row(rate, headings),
    ...sale.taxes.map((tax, index) =>
      row(
        [twins ? `${tax.name} ` : lettered ? "ABC"[index] + lettered : "", notation.percent(tax.rate)],
        figures(tax.net, tax.amount),
      ),
    ),
    ...random.maybe(twins ? 0 : sale.taxes.length > 1 ? 0.55 : 0.2, () =>
      row(alternatives(shop.wording.total)[0], figures(net, sale.tax)),
    ),
  ];
}
