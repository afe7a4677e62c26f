import { DAY } from "../../calendar.ts";
import type { Text } from "../../page/text.ts";
import type { Row } from "../../page/typeset.ts";
import type { Item } from "../sale.ts";
import { left, right, type Till } from "../till.ts";

const member = (name: string, text: string): Text => ({ text, field: `items.${name}` });

function pump(till: Till, { name: fuel, quantity, price, amount }: Item): Row[] {
  const { random, shop, notation, sale } = till;
  const name = member("description", fuel);
  const volume = member("quantity", notation.number(quantity, 3));
  const perUnit = member("unitPrice", notation.number(price / 10 ** (shop.country.decimals ?? 2), 3));
  const signed = till.signs === "all" ? [notation.sign, " ", perUnit] : perUnit;
  const number = String(random.int(1, 16));
  const cost = sale.items.length === 1 ? till.sum(amount, "items.amount") : till.price(amount, "items.amount");
  if (random.chance(0.35)) {
    return [
      { cells: [left([till.say("pump"), " ", number, " ", name])] },
      { cells: [left([volume, " @ ", signed], 0.05), right(cost, till.amountsAt)] },
    ];
  }
  return [
    till.pair(till.say("pump"), number),
    { cells: [left(name)] },
    till.pair(till.say("volume"), volume),
    till.pair(till.say("unitPrice"), signed),
    till.pair(till.say("fuelTotal"), cost),
  ];
}

/** When a car came and left. It may have come on an earlier day. */
export function stay(till: Till): Row[] {
  const { random, clock, moment } = till;
  const entry = moment - (random.chance(0.2) ? random.between(1, 9) * DAY : random.between(0.01, 0.3) * DAY);
  const entryDate = clock.date(entry) === till.date().text ? till.date() : clock.date(entry);
  return [
    till.pair(till.say("entry"), [entryDate, " ", clock.time(entry)]),
    till.pair(till.say("exit"), [till.date(), " ", till.time()]),
  ];
}

/** What was bought, in one of several arrangements of quantity, name, price and amount. */
export function items(till: Till): Row[] {
  const { random, shop, sale, notation } = till;
  if (shop.kind === "taxi" || shop.kind === "parking") {
    return sale.items.map(({ name, amount }) =>
      till.pair(member("description", name), till.sum(amount, "items.amount")),
    );
  }
  const shelf = shop.kind === "grocery" || shop.kind === "retail";
  const layout = shelf
    ? random.weighted({ plain: 50, counted: 12, table: 18, twoLines: 20 })
    : random.weighted({ plain: 17, counted: 60, table: 18, twoLines: 5 });
  const code = shelf && random.chance(0.35) ? shop.expand("13|12|7|6") : undefined;
  const codeFirst = random.chance(0.5);
  const flags = random.chance(shelf ? 0.55 : 0.12) ? shop.expand("ABC|ABC|123|TFN|XNO|SZE") : undefined;
  const flagGap = random.chance(0.3) ? "" : " ";
  const offers = shelf && random.chance(0.25) ? random.between(0.2, 0.9) : 0;
  const rates = [...new Set(sale.items.map(({ rate }) => rate))];
  const times = shop.expand(" x | X | @ | * |x ");
  const counter = shop.expand("|||x| x| X");
  const indent = random.pick([0, 0, 0.03, 0.06]);
  const [nameAt, quantityAt] = random.chance(0.5) ? [0, 0.56] : [0.12, 0.06];
  const inTable = (quantity: Text, name: Text, price: Text, amount: Text): Row => ({
    cells: [right(quantity, quantityAt), left(name, nameAt), right(price, 0.77), right(amount)].sort(
      (a, b) => a.at - b.at,
    ),
  });

  const rowsOf = (item: Item): Row[] => {
    if (item.unit === "volume") return pump(till, item);
    const digits = code ? shop.expand("~".repeat(Number(code))) : "";
    const description = member("description", item.name);
    const name = !digits ? description : codeFirst ? [digits, " ", description] : [description, " ", digits];
    const [price, cost] = [till.price(item.price, "items.unitPrice"), till.price(item.amount, "items.amount")];
    const quantity = member("quantity", item.unit ? notation.number(item.quantity, 3) : String(item.quantity));
    const unit = !item.unit ? "" : shop.country.currency === "USD" ? " lb" : " kg";
    const amount = right([cost, flags ? flagGap + flags[rates.indexOf(item.rate)] : ""], flags ? 1 : till.amountsAt);
    const workings = left([quantity, unit, times, price], indent + 0.06);
    if (layout === "table") return [inTable(quantity, description, price, cost)];
    if (layout === "twoLines") return [{ cells: [left(name, indent)] }, { cells: [workings, amount] }];
    if (layout === "counted" && !item.unit) return [{ cells: [left([quantity, counter, " ", name], indent), amount] }];
    return [{ cells: [left(name, indent), amount] }, ...(item.quantity === 1 ? [] : [{ cells: [workings] }])];
  };

  const saving = till.say("discount");
  const offer = ({ amount }: Item): Row => {
    const saved = Math.ceil(amount * random.between(0.1, 0.6));
    const before = codeFirst ? [till.say("formerPrice"), " ", till.price(amount + saved), " "] : "";
    return { cells: [left([before, saving], 0.06), right(till.price(codeFirst ? saved : -saved), 0.85)] };
  };

  const [quantity, name, price, amount] = shop.expand(shop.wording.itemColumns).split(";");
  const heading = (): Row[] => {
    if (layout === "table") return [inTable(quantity, name, price, amount), ...till.divider()];
    if (till.signs === "label" && random.chance(0.7)) return [{ cells: [right(notation.sign, till.amountsAt)] }];
    return [{ cells: [left(layout === "counted" ? `${quantity} ${name}` : name), right(amount, till.amountsAt)] }];
  };
  return [
    ...random.maybe(layout === "table" ? 0.85 : till.signs === "label" ? 0.5 : 0.14, heading),
    ...sale.items.flatMap((item) => [
      ...rowsOf(item),
      ...random.maybe(shelf ? 0 : 0.1, () => ({ cells: [left(till.say("modifiers"), 0.12)] })),
      ...random.maybe(offers, () => offer(item)),
      ...random.maybe(shelf ? 0.03 : 0, () => ({ cells: [left(till.say("savings"), 0.08)] })),
    ]),
  ];
}
