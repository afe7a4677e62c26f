import { type Block, blank, framed, grid, rule, spread, stack, within } from "../../page/block.ts";
import type { Text } from "../../page/text.ts";
import { CURRENCIES } from "../currencies.ts";
import type { Desk, Fact, Key } from "../desk.ts";
import type { Tax } from "../sums.ts";
import { factBlock } from "./fact-block.ts";

/** Whether the currency's sign has a column of its own, as in a spreadsheet. */
export const signsApart = (desk: Desk): boolean => !desk.signsTotals && desk.has("sign column", 0.4);

/** The fields that one tax's base and amount state. A lone tax's are the whole document's too. */
export function fieldsOf({ deal }: Desk, tax: Tax): { base: string[]; amount: string[] } {
  const isAlone = deal.taxes.length === 1;
  return {
    base: ["taxes.base", ...(isAlone || tax.name ? ["netAmt"] : [])],
    amount: isAlone ? ["taxAmt", "taxes.amount"] : ["taxes.amount"],
  };
}

/** A table that stands alone has to show the total too. */
export function taxTable(desk: Desk, isAlone = false): Block {
  const { deal, text, label } = desk;
  const habit = desk.habit("tax table");
  const [signed, hasCodes, hasGross, isSummed, baseFirst, isFramed, bareRates] = habit.chances([
    0.35, 0.2, 0.3, 0.35, 0.4, 0.4, 0.25,
  ]);
  const showsGross = (hasGross || isAlone) && !deal.taxes[0].name;
  const money = (amount: number, fields: string[]): Text => desk.money(amount, fields, signed && desk.signsTotals);
  const row = (code: Text, rate: Text, base: Text, amount: Text, gross: Text): Text[] => [
    ...(hasCodes || deal.taxes[0].name ? [code] : []),
    ...(baseFirst ? [base, rate] : [rate, base]),
    amount,
    ...(showsGross ? [gross] : []),
  ];
  const rows = [
    row(
      label("taxCode"),
      label("rate", "table"),
      label("taxBase"),
      label("lineTax", "table"),
      label("lineGross", "table"),
    ),
    ...deal.taxes.map((tax, index) => {
      const fields = fieldsOf(desk, tax);
      const rate = bareRates ? desk.number(tax.rate, 2, "taxes.rate") : desk.percent(tax.rate, "taxes.rate");
      return row(
        tax.name ?? desk.habit("tax codes").pick(["12345", "ABCDE", "SRZEO", "SSSSS"])[index],
        rate,
        money(tax.base, fields.base),
        money(tax.amount, fields.amount),
        money(tax.base + tax.amount, deal.taxes.length === 1 && !deal.rounding ? ["totAmt"] : []),
      );
    }),
  ];
  if ((isAlone && deal.taxes.length > 1) || (isSummed && (hasCodes || !baseFirst)))
    rows.push(
      row(
        hasCodes ? label("sum") : "",
        hasCodes ? "" : label("sum"),
        money(deal.net, ["netAmt"]),
        money(deal.tax, ["taxAmt"]),
        money(deal.net + deal.tax, deal.rounding ? [] : ["totAmt"]),
      ),
    );
  const cells = rows.map((cells, index) =>
    cells.map((cell) => text(cell, { size: 0.9, bold: index === 0, width: index === 0 ? 14 : 30, align: 1 })),
  );
  const [head, ...body] = grid(cells, { aligns: cells[0].map(() => 1), gap: habit.between(2, 5) });
  const table = stack([head, rule(head.width), ...body]);
  return isFramed ? framed(table) : table;
}

function taxFacts(desk: Desk, isIncluded: boolean): Fact[] {
  const { deal, money, wording } = desk;
  const hidesRate = deal.taxes.length === 1 && desk.has("no rate", desk.customs.hiddenRate);
  return deal.taxes.map((tax) => {
    const fields = fieldsOf(desk, tax);
    const slots = {
      rate: () => desk.percent(tax.rate, "taxes.rate"),
      base: () => money(tax.base, fields.base, desk.signsTotals),
    };
    const pattern = hidesRate
      ? wording[isIncluded ? "taxIncluded" : "taxTotal"]
      : wording[isIncluded ? "rateIncluded" : "rateLine"];
    const named = tax.name ? pattern.replaceAll("{tax}", tax.name) : pattern;
    const spaced = desk.has("tabbed rates", 0.15) ? named.replaceAll(" <", "        <") : named;
    return [desk.fill(spaced, slots, "tax line"), money(tax.amount, fields.amount)];
  });
}

/** The lines from the items' sum on, with the indexes of the total and of the last one that is part of the sums. */
export function totalFacts(desk: Desk, hasTaxTable: boolean): { facts: Fact[]; main: number; last: number } {
  const { deal, has, money, label } = desk;
  const facts: Fact[] = [];
  const isBare = desk.signsTotals || !desk.sign.text || signsApart(desk);
  const signsLabel = !isBare && has("sign in label", 0.5);
  const add = (key: Key, amount: number, ...fields: string[]): void => {
    const isMain = fields.includes("totAmt") || fields.includes("dueAmt");
    const isDated = key === "due" && desk.slots.dueDate && has("dated due", 0.12);
    const name = isDated
      ? desk.fill(desk.wording.dueBy)
      : isMain && signsLabel
        ? [label(key), has("sign in brackets", 0.4) ? [" (", desk.sign, ")"] : [" ", desk.sign]]
        : label(key);
    facts.push([
      name,
      money(amount, fields, desk.signsTotals || (isMain && !isBare && !signsLabel && has("sign on total", 0.6))),
    ]);
  };
  const isTaxed = deal.taxes.length > 0;
  const isAdjusted = deal.discount !== 0 || deal.shipping !== 0;
  const minus = has("minus", 0.6) ? -1 : 1;
  if (isAdjusted || (deal.inclusive && has("gross subtotal", 0.3))) add("subtotal", deal.linesSum);
  if (deal.discount)
    facts.push([
      [label("discount"), has("discount rate", 0.6) ? [" ", desk.percent(deal.discountRate)] : ""],
      money(minus * deal.discount),
    ]);
  if (deal.shipping) add("shipping", deal.shipping);
  const listsZeros = !isAdjusted && has("zero lines", 0.1);
  if (listsZeros) {
    add("subtotal", deal.linesSum, ...(deal.inclusive ? [] : ["netAmt"]));
    add(has("zero discount", 0.5) ? "discount" : "shipping", 0);
    if (has("zero charges", 0.3)) add("charges", 0);
  }
  const taxAfter = deal.inclusive && has("tax after total", 0.7);
  const addNet = (): void => {
    const chance = !isTaxed
      ? isAdjusted || desk.isOld
        ? 0.1
        : 0.5
      : deal.inclusive
        ? 0.6
        : isAdjusted || listsZeros
          ? desk.customs.netAfterCharges
          : 0.96;
    const plain = !isAdjusted && !listsZeros && !deal.inclusive && has("net as subtotal", desk.customs.netAsSubtotal);
    if (has("net", chance)) add(plain ? "subtotal" : "net", deal.net, "netAmt");
  };
  const addTaxes = (): void => {
    if (!isTaxed) return;
    if (!hasTaxTable) facts.push(...taxFacts(desk, taxAfter));
    if (hasTaxTable ? has("tax beside table", 0.8) : deal.taxes.length > 1 && has("tax sum", 0.25))
      add(taxAfter ? "taxIncluded" : "taxTotal", deal.tax, "taxAmt");
  };
  if (!taxAfter) for (const part of has("tax before net", 0.04) ? [addTaxes, addNet] : [addNet, addTaxes]) part();
  if (deal.rounding) add("rounding", deal.rounding);
  const addWithheld = (): void => {
    const rate = has("withholding rate", 0.65) ? [" ", desk.percent(desk.customs.withheldPercent)] : "";
    facts.push([[label("withheld"), rate], money(minus * deal.withheld, ["withheldAmt"])]);
  };
  // Many bills go straight to what is left after withholding, and call that their total.
  const skipsTotal = deal.withheld !== 0 && isTaxed && !taxAfter && has("no total before withholding", 0.5);
  if (skipsTotal) addWithheld();
  const showsPaid = deal.paid !== 0 && (deal.due !== 0 || has("shows payment", 0.7));
  const isWhole = deal.due === deal.total;
  const main = facts.length;
  const namesDue = desk.isPayable && isWhole && has("total as due", 0.27 + desk.customs.roundedTotal / 2);
  if (namesDue) add("due", deal.total, "totAmt", "dueAmt");
  else if (skipsTotal) add(has("due as total", 0.6) ? "total" : "due", deal.due, "dueAmt");
  else
    add(
      deal.kind === "credit-note" && has("credit total", 0.4)
        ? "creditTotal"
        : deal.arrears
          ? "currentCharges"
          : "total",
      deal.total,
      "totAmt",
    );
  if (taxAfter) for (const part of has("net last", 0.5) ? [addTaxes, addNet] : [addNet, addTaxes]) part();
  if (deal.arrears) add("arrears", deal.arrears);
  if (deal.withheld && !skipsTotal) addWithheld();
  const repeats = desk.isPayable && isWhole && !namesDue && has("due again", 0.25);
  if (showsPaid || (repeats && has("nothing paid", 0.5)))
    add(deal.due === 0 ? "paid" : has("deposit", 0.6) ? "deposit" : "paid", minus * deal.paid, "paidAmt");
  if (
    deal.arrears ||
    (deal.withheld && !skipsTotal) ||
    repeats ||
    (showsPaid && (deal.due !== 0 || has("zero due", 0.75)))
  )
    add(showsPaid && has("balance", 0.6) ? "balance" : "due", deal.due, "dueAmt");
  const last = facts.length - 1;
  if (desk.slots.earlyDue && has("early total", 0.04))
    facts.push([
      [label("discount", "early"), " ", desk.fill("<earlyRate> (<earlyDate>)")],
      desk.fill("<earlyCut>|<earlyDue>"),
    ]);
  if (has("unknown total", 0.05)) facts.push([label("extraColumn"), desk.number(desk.random.int(10, 9999) / 100, 2)]);
  if (
    has("second currency", deal.currency !== desk.country.currency ? 0.45 : deal.isExport ? 0.15 : 0.015) &&
    !desk.isOld
  ) {
    const code =
      deal.currency === desk.country.currency
        ? desk.habit("second").pick(Object.keys(CURRENCIES).filter((other) => other !== deal.currency))
        : desk.country.currency;
    const rate = desk.random.int(6000, 16_000) / 10_000;
    const [key, amount]: [Key, number] =
      deal.tax && has("converts tax", 0.5) ? ["taxTotal", deal.tax] : ["sum", deal.total];
    facts.push([
      [label(key), ` ${code} (`, label("exchangeRate"), " ", desk.number(rate, 4), ")"],
      [money(Math.round(amount * rate), [], false), ` ${code}`],
    ]);
  }
  return { facts, main, last };
}

/** The totals and the tax table. `aside` stands beside them if there is room, and else below. */
export function totals(desk: Desk, aside: Block): Block[] {
  const { deal, width, text } = desk;
  const habit = desk.habit("totals");
  const hasTaxTable =
    habit.chance(desk.customs.salesTax ? 0.02 : desk.customs.taxTable + (deal.taxes.length > 1 ? 0.32 : 0)) &&
    deal.taxes.length > 0;
  const { facts, main, last } = totalFacts(desk, hasTaxTable);
  const isPlain = deal.due === deal.total && !deal.rounding && !deal.discount && !deal.shipping && !deal.taxes[0]?.name;
  if (hasTaxTable && isPlain && desk.has("tax table alone", 0.2)) {
    return [within(taxTable(desk, true), width, 1), aside];
  }
  const table = hasTaxTable ? taxTable(desk) : blank();
  const style = habit.weighted({ right: 68, full: 12, strip: 10, left: 4, inline: 6 });
  const [colon, flush, gap, air, large] = [
    habit.chance(0.55) ? desk.colon : "",
    habit.pick([0, 1]),
    habit.logBetween(2, 16),
    habit.pick([0, 0.3, 0.8]),
    habit.pick([1, 1, 1.1, 1.3]),
  ];
  const leader = habit.chance(desk.isOld ? 0.25 : 0.02) ? ` ${".".repeat(habit.int(5, 20))}` : "";
  let block: Block;
  if (style === "strip" || style === "inline") block = factBlock(desk, facts, style, width, "totals style");
  else {
    const cells = facts.map(([name, value], index) =>
      [[name, colon, leader], ...(signsApart(desk) ? [index <= last ? desk.sign : ""] : []), value].map((cell) =>
        text(cell, { bold: index === main, size: index === main ? large : 1 }),
      ),
    );
    const rows = grid(cells, {
      aligns: [style === "right" ? flush : 0, 1, 1].slice(0, cells[0].length),
      gap: signsApart(desk) ? Math.min(gap, 6) : gap,
      wide: 0,
      width: style === "full" ? width : undefined,
    });
    block = stack(
      rows.flatMap((row, index) => (index === main && index > 0 ? [rule(row.width), row] : [row])),
      air,
    );
    if (habit.chance(0.15)) block = framed(block);
  }
  const side = style === "left" ? 0 : 1;
  const [neighbour, rest] = hasTaxTable ? [table, aside] : [aside, table];
  if (side === 1 && habit.chance(0.65) && neighbour.width + block.width + 3 < width)
    return [spread([neighbour, block], width), rest];
  const parts = [within(block, width, side), within(table, width, habit.pick([0, 1]))];
  return [...(habit.chance(0.4) ? parts.reverse() : parts), aside];
}
