import type { Labels } from "@kie/datasets";
import { type Block, beside, blank, grid, rule, stack } from "../../page/block.ts";
import { plainText, type Text } from "../../page/text.ts";
import type { Desk, Key } from "../desk.ts";
import { stating } from "../notation.ts";
import { type Line, percentOf, sumOf } from "../sums.ts";
import { signsApart } from "./totals.ts";

export interface Table {
  /** Repeated on each page that the table reaches. */
  head: Block;
  rows: Block[];
  /** What each row adds to the sum that is carried forward. */
  amounts: number[];
  records: Labels[];
}

type Column = [key: Key, align: number, cell: (line: Line, index: number) => Text];

export const decimal = (hundredths: number): string => (hundredths / 100).toFixed(2);

export const describe = (desk: Desk, { role }: Line): string =>
  plainText(desk.fill(desk.wording[role ?? (`${desk.trade}Item` as const)], {}, desk.random)).replace(/\s+/g, " ");

export function items(desk: Desk): Table {
  const { deal, trade, random, wording, text, money, width, isOld } = desk;
  const habit = desk.habit("items");
  const isBulk = ["goods", "craft", "shop"].includes(trade);
  const isPriced = deal.kind !== "delivery-note";
  const isTaxed = deal.taxes.length > 0 && !desk.customs.salesTax;
  const [signed, shouts, isHeaded, signsHead, isRuled, gluesUnit, isDetailed, codeLeads] = habit.chances([
    desk.signsTotals ? 0.6 : 0.05,
    isOld ? 0.4 : 0.1,
    isOld ? 0.6 : 0.96,
    desk.signsTotals ? 0.1 : 0.5,
    0.3,
    0.15,
    0.42,
    0.08,
  ]);
  const isCounted = habit.chance(isBulk ? 0.96 : isOld ? 0.3 : 0.68) || !isPriced;
  const hasPrices = habit.chance(0.93) && isCounted && isPriced;
  const [decimals, priceDecimals, figures] = [
    habit.pick([0, 0, 0, 0, 2, 2, 1, 3]),
    habit.chance(0.06) ? 4 : 2,
    habit.pick([1, 1, 1, 1, 0.5, 0]),
  ];
  const [step, code] = [
    habit.pick([1, 1, 1, 10]),
    habit.pick(["~~~~~", "~~~~~~~", "^^-~~~~", "^^^~~~", "~~.~~~.~~", "^~~~~-^^", "40~~~~~~~~~~~", "^^~~^~", "~~~"]),
  ];
  const apartSign = signsApart(desk) && !signed && habit.chance(0.6) ? [desk.sign, "      "] : "";
  const times = habit.chance(0.06) ? habit.pick([" x", "x"]) : "";
  const unit = (line: Line): string =>
    desk.say(
      isBulk && Number.isInteger(line.quantity) ? wording.units : wording.timeUnits,
      random.chance(0.6) ? "unit" : random,
    );
  const taxOf = ({ amount, rate }: Line): number =>
    percentOf(amount, deal.inclusive ? (100 * rate) / (100 + rate) : rate);
  const descriptions = deal.lines.map((line) => {
    const more =
      !line.role && random.chance(isOld ? 0.5 : 0.15)
        ? desk.say("[,| -||] {words}| {coined} {spec}| ({words})| {words} {spec} {words}", random)
        : "";
    const words = describe(desk, line) + more;
    return shouts ? words.toUpperCase() : words;
  });
  const flipsPrice = deal.total < 0 && habit.chance(0.5);
  const shown = deal.lines.map((line) =>
    flipsPrice ? { ...line, quantity: -line.quantity, unitPrice: -line.unitPrice } : line,
  );

  const some = (chance: number, column: Column): Column[] => (habit.chance(chance) ? [column] : []);
  const count: Column[] = isCounted
    ? [
        [
          "quantity",
          habit.pick([1, 1, 0.5, 0]),
          (line) => [
            desk.number(line.quantity, decimals, "items.quantity"),
            times || (gluesUnit ? ` ${unit(line)}` : ""),
          ],
        ],
        ...some(gluesUnit ? 0 : 0.3, ["unit", 0, unit]),
      ]
    : [];
  const price: Column[] = hasPrices
    ? [
        [
          "unitPrice",
          figures,
          ({ unitPrice }) =>
            priceDecimals > 2
              ? desk.number(unitPrice / 100, 4, "items.unitPrice")
              : money(unitPrice, ["items.unitPrice"], signed),
        ],
      ]
    : [];
  const rate = some(!isTaxed || !isPriced ? 0 : deal.taxes.length > 1 ? 0.85 : 0.25 + desk.customs.taxColumn, [
    "rate",
    figures,
    (line) =>
      desk.has("bare rates", 0.25)
        ? desk.number(line.rate, desk.has("whole rates", 0.5) ? 0 : 2, "items.taxRate")
        : desk.percent(line.rate, "items.taxRate"),
  ]);
  const order = habit.weighted({ after: 6, before: 2.2, priceFirst: 1.5 });
  const rateAt = habit.weighted({ early: 1.5, middle: 5, last: 2.5 });
  const lineTax = some(isTaxed && isPriced ? desk.customs.taxColumn : 0, [
    "lineTax",
    figures,
    (line) => money(taxOf(line), [], signed),
  ]);
  const gross = some(isTaxed && isPriced && !deal.inclusive ? (lineTax.length > 0 ? 0.7 : 0.05) : 0, [
    "lineGross",
    figures,
    (line) => money(line.amount + taxOf(line), [], signed),
  ]);
  const amount: Column[] = isPriced
    ? [
        [
          gross.length > 0 ? "lineNet" : deal.inclusive && habit.chance(0.4) ? "lineGross" : "amount",
          figures,
          (line) => [apartSign, money(line.amount, ["items.amount"], signed)],
        ],
      ]
    : [];
  const columns: Column[] = [
    ...some(desk.customs.positionColumn, ["position", 0, (_, index) => String((index + 1) * step)]),
    ...some(trade === "hotel" || trade === "health" ? 0.7 : isBulk ? 0.03 : 0.12, [
      "date",
      0,
      () => desk.fill("<past>"),
    ]),
    ...(order === "before" ? count : []),
    ...some(isBulk ? 0.5 : 0.1, ["code", 0, () => desk.say(code, random)]),
    ["description", 0, () => ""],
    ...some(desk.customs.tariffColumn, ["hsn", 0, () => desk.say("99~~~~|8~~~", random)]),
    ...some(["software", "telecom", "rent", "insurance"].includes(trade) ? 0.15 : 0, [
      "period",
      0,
      () => desk.fill("<period>"),
    ]),
    ...some(0.1, ["extraColumn", figures, () => desk.number(random.int(0, 60), desk.has("whole extras", 0.6) ? 0 : 2)]),
    ...(rateAt === "early" ? rate : []),
    ...(order === "after" ? [...count, ...price] : order === "before" ? price : [...price, ...count]),
    ...some(!isPriced ? 0 : deal.lines.some((line) => line.discount) ? 1 : 0.04, [
      "lineDiscount",
      figures,
      (line) => (line.discount || desk.has("zero discounts", 0.4) ? desk.percent(line.discount) : ""),
    ]),
    ...(gross.length > 0
      ? [...amount, ...(rateAt === "early" ? [] : rate), ...lineTax, ...gross]
      : [...(rateAt === "middle" ? rate : []), ...lineTax, ...amount, ...(rateAt === "last" ? rate : [])]),
  ];

  const size = columns.length > 6 ? 0.88 : 1;
  const wide = columns.findIndex(([key]) => key === "description");
  const [headWidth, brackets] = [habit.pick([9, 13, 20]), habit.pick([" (*)", " *", " in *"])];
  const heads = columns.map(([key, align]) => {
    const signs = signsHead && desk.sign.text && ["unitPrice", "amount", "lineNet", "lineGross"].includes(key);
    const [open, close] = (desk.customs.headsSayIn ? brackets : brackets.replace("in ", "")).split("*");
    return isHeaded
      ? text([desk.label(key, "column"), signs ? [open, desk.sign, close] : ""], {
          size,
          bold: true,
          align,
          width: key === "description" ? 30 : headWidth,
        })
      : blank();
  });
  const cells = shown.map((line, index) => columns.map(([, align, cell]) => text(cell(line, index), { size, align })));
  const taken = columns.reduce(
    (sum, _, column) =>
      sum + (column === wide ? 0 : 1.8 + Math.max(heads[column].width, ...cells.map((row) => row[column].width))),
    0,
  );
  const room = Math.max(18, (width - taken) * habit.between(0.75, 1));
  // Some systems give the description a line of its own, above or below the figures.
  const apart = habit.weighted({ beside: 92, above: isCounted ? 4 : 0, below: isCounted ? 4 : 0 });
  const ownLines: Block[] = [];
  cells.forEach((row, index) => {
    const detail =
      isDetailed && random.chance(0.6)
        ? text(
            desk.fill(
              random.chance(0.2)
                ? "{word}: {words}|{word} {spec} ~~~~~~"
                : isBulk
                  ? wording.goodsDetail
                  : wording.serviceDetail,
              {},
              random,
            ),
            {
              size: size * 0.9,
              width: room,
            },
          )
        : blank();
    const description = stack([
      text([codeLeads ? `[${desk.say(code, random)}] ` : "", stating(descriptions[index], "items.description")], {
        size,
        width: room,
      }),
      detail,
    ]);
    if (apart === "beside") row[wide] = description;
    else ownLines.push(beside([blank(4), description]));
  });
  if (isPriced && !deal.discount && !deal.shipping && !deal.rounding && habit.chance(gross.length > 0 ? 0.5 : 0.04)) {
    const sums: Partial<Record<Key, Text>> = {
      description: desk.label("sum"),
      lineTax: money(deal.tax, ["taxAmt"], signed),
      lineGross: money(deal.total, ["totAmt"], signed),
      [amount[0][0]]: money(deal.linesSum, [deal.inclusive ? "totAmt" : "netAmt"], signed),
    };
    cells.push(columns.map(([key]) => text(sums[key] ?? "", { size, bold: true })));
    ownLines.push(blank());
  }
  // Rows between the items that are no items: a line's own tax, or the sum so far.
  const between = habit.weighted({ none: 90, tax: isTaxed ? 4 : 0, sum: shown.length > 2 ? 8 : 0 });
  const inserts = shown.map((line, index) => {
    const isInserted = isPriced && (between === "tax" || (between === "sum" && index === (shown.length >> 1) - 1));
    const figure = between === "tax" ? taxOf(line) : sumOf(shown.slice(0, index + 1).map((each) => each.amount));
    const row: Partial<Record<Key, Text>> = isInserted
      ? {
          description: desk.label(between === "tax" ? "taxTotal" : "subtotal"),
          [amount[0][0]]: money(figure, [], signed),
        }
      : {};
    return columns.map(([key]) => text(row[key] ?? "", { size }));
  });
  const [head, ...rows] = grid([heads, ...cells, ...inserts], {
    aligns: columns.map(([, align]) => align),
    gap: 1.8,
    width,
    wide,
    sink: isDetailed ? 0 : habit.pick([0, 0, 0, 0, 0.5, isOld ? 1 : 0]),
  });
  const inserted = rows.splice(cells.length);
  const air = blank(0, habit.pick([0.01, 0.3, 0.6, 1.1]));
  const lead = habit.chance(0.08) ? text(desk.fill(wording.section), { bold: true }) : blank();
  return {
    head: stack([head, ...(isHeaded ? [rule(width)] : []), air]),
    rows: rows.map((row, index) =>
      stack([
        index === 0 ? lead : blank(),
        ...(apart === "beside" ? [row] : apart === "above" ? [ownLines[index], row] : [row, ownLines[index]]),
        inserted[index] ?? blank(),
        air,
        ...(isRuled ? [rule(width)] : []),
      ]),
    ),
    amounts: isPriced ? shown.map((line) => line.amount) : [],
    records: shown.map((line, index) => ({
      description: descriptions[index],
      quantity: isCounted ? String(line.quantity) : null,
      unitPrice: hasPrices ? decimal(line.unitPrice) : null,
      amount: isPriced ? decimal(line.amount) : null,
      taxRate: rate.length > 0 ? String(line.rate) : null,
    })),
  };
}
