import type { Row } from "../../page/typeset.ts";
import { randomClock } from "../clock.ts";
import { centre, left, type Till } from "../till.ts";
import { dateAndTime, factRows } from "./facts.ts";
import { totalRows } from "./totals.ts";

/** The tip, and the total with it, which is not the total. */
export function tip(till: Till): Row[] {
  const { random, shop, sale } = till;
  if (sale.tip > 0) {
    return [
      till.pair(till.say("tip"), till.sum(sale.tip, "tip")),
      ...random.maybe(shop.kind === "card" ? 1 : 0.7, () =>
        till.pair(till.say("withTip"), till.sum(sale.total + sale.tip, "paid"), till.emphasis(0.3)),
      ),
    ];
  }
  const served =
    ["restaurant", "card", "taxi"].includes(shop.kind) && !sale.payments.some(({ method }) => method === "cash");
  return random.maybe<Row>(served ? (shop.country.tips ?? 0) * (shop.kind === "card" ? 1.3 : 0.25) : 0, () =>
    (["tip", "withTip"] as const).flatMap((key) => [{ height: 1.5 }, till.pair(till.say(key), "_".repeat(12))]),
  );
}

export function payments(till: Till): Row[] {
  const { random, sale } = till;
  if (sale.payments.length === 0) return [];
  const rows = sale.payments.map(({ method, amount }) =>
    till.pair(till.say(method), till.sum(amount, method === "voucher" ? undefined : "paid")),
  );
  const paid = sale.total + sale.tip + sale.change;
  rows.push(...random.maybe(0.08, () => till.pair(till.say("allPaid"), till.sum(paid, "paid"))));
  const change = till.sum(sale.change, "change");
  if (sale.change > 0) return [...rows, till.pair(till.say("change"), change, till.emphasis(0.2))];
  return [...rows, ...random.maybe(0.4, () => till.pair(till.say("settled"), change, till.emphasis(0.15)))];
}

/** What a card terminal prints, in its own date format. */
export function cardSlip(till: Till, options: { dated: boolean }): Row[] {
  const { random, shop, sale, notation } = till;
  const clock = random.chance(0.6) ? till.clock : randomClock(shop, random);
  const card = shop.expand("[{brand} |Card: |Acct: ||][************|XXXXXXXXXXXX|**** **** **** |xxxx]~~~~");
  const details = random.shuffle([
    [card],
    ...till.several("cardFacts", 1, 5).map((text) => [text]),
    ...(options.dated ? [dateAndTime(till, clock)] : []),
  ]);
  const later = details.splice(random.int(2, details.length + 2));
  const amount = (): Row[] => {
    if (shop.kind === "card") return [...totalRows(till, till.say("cardAmount")), ...tip(till)];
    if (sale.tip > 0) return [till.pair(till.say("cardAmount"), till.sum(sale.total, "total")), ...tip(till)];
    const paid = sale.payments.at(-1)?.amount ?? 0;
    const text = notation.money(paid, { field: "paid", signed: random.chance(0.7) });
    const label = till.say("cardAmount");
    return random.maybe(0.8, () =>
      random.chance(0.15) ? { cells: [left([text, " ", label], 0.1)] } : till.pair(label, text, till.emphasis(0.25)),
    );
  };
  return [
    ...random.maybe(0.6, () => till.line(till.say("cardTitle"), till.emphasis(0.25))),
    ...factRows(till, details),
    ...random.maybe(0.5, () => till.divider()),
    ...amount(),
    ...factRows(till, later),
    ...random.maybe(0.7, () => till.line(till.say("approved"))),
    ...random.maybe<Row>(0.1, () => [
      { shape: "scribble", width: 0.6, height: 3 },
      { cells: [left(`X${"_".repeat(24)}`)] },
    ]),
  ];
}

export function suggestedTips(till: Till): Row[] {
  const { random, sale, notation } = till;
  const rates = random.pick([
    [15, 18, 20],
    [18, 20, 22],
    [15, 20, 25],
    [10, 15, 20],
    [18, 20],
  ]);
  const base = random.pick([sale.subtotal, sale.total]);
  const layout = random.weighted({ short: 4, withTotal: 3, table: 2, across: 1 });
  const signed = till.signs !== "none" || random.chance(0.6);
  const [tipWord, totalWord] = [till.say("tip"), till.say("withTip")];
  const joint = random.pick([" = ", ": ", " - ", " "]);
  const lines = rates.map((rate) => {
    const amount = Math.round((base * rate) / 100);
    return [`${rate}%`, notation.money(amount, { signed }), notation.money(sale.total + amount, { signed })];
  });
  const spread = (texts: (typeof lines)[number]): Row => ({
    cells: texts.map((text, i) => centre(text, (i + 0.5) / texts.length)),
  });
  const rows = {
    short: () => lines.map(([rate, tip]) => till.line([rate, joint, tip])),
    withTotal: () =>
      lines.map(([rate, tip, total]) =>
        till.line([rate, joint, "(", tipWord, " ", tip, " ", totalWord, " ", total, ")"]),
      ),
    table: () => [["", tipWord, totalWord], ...lines].map(spread),
    across: () => [0, 1].map((part) => spread(lines.map((line) => line[part]))),
  };
  return [till.line(till.say("tipTitle")), ...rows[layout]()];
}
