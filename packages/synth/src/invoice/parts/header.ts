import { type Block, beside, blank, spread, stack, within } from "../../page/block.ts";
import type { Text } from "../../page/text.ts";
import type { Desk, Fact } from "../desk.ts";
import { stating } from "../notation.ts";
import { type FactStyle, factBlock } from "./fact-block.ts";
import { dueFacts, identity, otherFacts, rivalFact } from "./facts.ts";
import {
  buyerBlock,
  buyerVat,
  contactBlock,
  logo,
  registry,
  shipToBlock,
  supplierBlock,
  supplierName,
  supplierVat,
} from "./parties.ts";
import { bankFacts } from "./payment.ts";

/** Which of the supplier's details the top of the page shows, so that the footer can show the rest. */
export interface Letterhead {
  hasSupplier: boolean;
  hasVat: boolean;
  hasBank: boolean;
}

type Placed = [band: number, column: number, block: Block];

export function titleText(desk: Desk): Text {
  const title = desk.has("title in capitals", 0.5) ? desk.title.toLocaleUpperCase(desk.language) : desk.title;
  const isSpaced = title.length < 12 && desk.has("spaced title", desk.isOld ? 0.15 : 0.02);
  return stating(isSpaced ? Array.from(title).join(" ") : title, "docType");
}

/** All that stands above the items: parties, title and facts, each in any of three columns and several bands. */
export function header(desk: Desk, { hasSupplier, hasVat, hasBank }: Letterhead): Block[] {
  const { deal, customs, width, wording, say, fill } = desk;
  const habit = desk.habit("header");
  const isLetter = deal.kind === "letter";
  const isWindowed = habit.chance(desk.isOld ? 0.5 : customs.windowEnvelope);
  const isTitled = habit.chance(desk.isOld ? 0.7 : 0.93) || deal.kind !== "invoice";
  const [numberInTitle, dateInTitle, dateAsLine, isNumbered] = habit.chances([
    customs.numberInTitle,
    0.3,
    desk.isOld ? 0.35 : 0.1,
    desk.isOld ? 0.8 : 0.985,
  ]);
  const vatPlace = habit.weighted({
    block: hasSupplier ? 4 : 0,
    facts: hasSupplier && customs.pairedParties > 0.5 ? 0.2 : 1.4,
  });
  const buyerVatInBlock = habit.chance(customs.pairedParties > 0.5 ? 0.95 : 0.65);
  const isPaired = hasSupplier && desk.naming === "usual" && !desk.isOld && habit.chance(customs.pairedParties);
  const supplierColumn = Number(
    habit.weighted(
      isPaired ? { 0: 7, 1: 0, 2: 1 } : { 0: 5.5, 1: desk.isOld ? 8 : 0.8, 2: customs.supplierRightWeight },
    ),
  );
  const buyerColumn = isPaired ? 2 - supplierColumn : habit.chance(customs.buyerRight) ? 2 : 0;
  const buyerBand = Number(
    habit.weighted({ 0: supplierColumn === buyerColumn || isPaired ? 0 : 1.6, 2: 8, 4: isWindowed ? 0.3 : 2 }),
  );
  const supplierBand =
    supplierColumn !== buyerColumn && supplierColumn !== 1 && habit.chance(isPaired ? 1 : 0.3) ? buyerBand : 0;
  const titleBand = Number(habit.weighted(isWindowed ? { 0: 2, 1: 1, 3: 6 } : { "-1": 2, 0: 5, 1: 2, 3: 1.5 }));
  const away = (column: number): number => (column === 1 ? 2 : 2 - column);
  const titleColumn = titleBand === 0 ? away(supplierColumn) : habit.pick([0, 0, 0, 0, 1, titleBand === 3 ? 0 : 2]);
  const factsPlace = habit.weighted({ title: 4, buyer: 4, wide: 2.5 });
  const narrowStyle = (): FactStyle => habit.weighted({ columns: 6, inline: 3, stacked: 0.8, strip: 1.4 });
  const wideStyle = (): FactStyle => habit.weighted({ strip: 6, pairs: 2.5, running: 0.7 });

  const placed: Placed[] = [];
  if (!hasSupplier || desk.naming !== "usual" || habit.chance(0.45))
    placed.push([0, supplierBand > 0 || habit.chance(0.6) ? supplierColumn : away(supplierColumn), logo(desk)]);
  if (hasSupplier)
    placed.push([
      supplierBand,
      supplierColumn,
      supplierBlock(
        desk,
        supplierColumn === 2 && habit.chance(0.5) ? 0 : supplierColumn / 2,
        hasVat && vatPlace === "block",
        hasBank ? bankFacts(desk) : [],
        isPaired,
      ),
    ]);
  const shipsTo = habit.chance(["goods", "shop"].includes(desk.trade) ? 0.5 : 0.05);
  const hasBuyer = habit.chance(0.94);
  if (hasBuyer) {
    const options = {
      withSender: isWindowed && !isPaired && habit.chance(customs.senderInWindow),
      withVat: buyerVatInBlock,
      headed: isPaired || habit.chance(shipsTo ? 0.65 : isWindowed ? 0.12 : 0.88),
    };
    placed.push([buyerBand, buyerColumn, buyerBlock(desk, buyerColumn === 2 && habit.chance(0.12) ? 1 : 0, options)]);
    if (shipsTo)
      placed.push([
        buyerBand,
        factsPlace === "buyer" || habit.chance(0.3) ? 1 : 2 - buyerColumn,
        shipToBlock(desk, !options.headed || habit.chance(0.85)),
      ]);
  }

  const { number, date } = identity(desk, isTitled);
  const own: Fact[] = [];
  const inTitle = isTitled && numberInTitle && isNumbered;
  if (isTitled && !isLetter) {
    const title = [
      habit.chance(0.1) && deal.kind === "invoice" ? `${say(wording.beforeTitle)} ` : "",
      deal.kind === "invoice" && habit.chance(0.08)
        ? fill(wording.aroundTitle, { title: () => titleText(desk) })
        : titleText(desk),
      inTitle ? fill(wording.titleNumber) : habit.chance(0.08) ? ` ${say(wording.afterTitle)}` : "",
      inTitle && dateInTitle ? [` ${say(wording.of)} `, date[1]] : "",
    ];
    const size = inTitle ? habit.between(1.05, 1.8) : habit.logBetween(1, 3);
    const bareNumber = !inTitle && isNumbered && habit.chance(0.08);
    const below = bareNumber ? desk.text(fill(wording.titleNumber)) : blank();
    placed.push([
      titleBand,
      titleColumn,
      stack(
        [desk.text(title, { size, bold: true, width: width * (titleBand === 0 ? 0.5 : 0.9) }), below],
        0,
        titleColumn / 2,
      ),
    ]);
    if (isNumbered && !bareNumber && (!inTitle || habit.chance(0.15))) own.push(number);
  } else if (isNumbered && !isLetter) own.push(number);
  if (isLetter || (dateAsLine && !(inTitle && dateInTitle)))
    placed.push([
      desk.isOld ? 1 : 2.5,
      habit.pick([0, 2, 2]),
      desk.text(fill(desk.isOld ? "<docDate>" : wording.dateLine)),
    ]);
  else if (own.length > 0 && habit.chance(0.04))
    own[0] = [
      [number[0], "/", desk.label("date")],
      [number[1], habit.pick([" / ", ` ${say(wording.of)} `]), date[1]],
    ];
  else if (!(inTitle && dateInTitle) && habit.chance(0.99)) own.splice(habit.chance(0.75) ? 1 : 0, 0, date);

  const rival = habit.weighted({ none: 76, before: 14, large: 10 });
  if (rival === "before") own.splice(habit.pick([0, 0, 1]), 0, rivalFact(desk));
  if (rival === "large") {
    const look = { size: habit.between(1.15, 1.8), bold: true, width: width * 0.55 };
    placed.push([
      habit.pick([titleBand, titleBand + 0.2, 0.5, 4.2]),
      habit.pick([0, 0, titleColumn]),
      desk.text(desk.inline(rivalFact(desk)), look),
    ]);
  }
  if (habit.chance(0.14)) own.splice(habit.int(0, own.length), 0, ...registry(desk, 2));
  if (habit.chance(0.09)) placed.push([habit.pick([buyerBand, 2.2]), 2 - buyerColumn, contactBlock(desk)]);
  if (habit.chance(0.05) && !desk.isOld)
    placed.push([-2, habit.pick([0, 1, 2]), desk.text(fill(wording.imprint), { size: 0.8 })]);

  const due = dueFacts(desk);
  if (desk.isPayable && habit.chance(customs.dueInHeader))
    due.push(
      habit.chance(0.7)
        ? [desk.label("due", "top"), desk.money(deal.due, ["dueAmt"], true)]
        : [desk.label("total", "top"), fill("<total>")],
    );
  const vatIds: Fact[] = [
    ...(hasVat && vatPlace === "facts"
      ? supplierVat(desk).map(([label, id]): Fact => [habit.chance(0.5) ? label : desk.label("ownVatId"), id])
      : []),
    ...(buyerVatInBlock ? [] : buyerVat(desk, "buyerVatId")),
  ];
  const names: Fact[] = desk.isPurchase
    ? []
    : [
        ...habit.maybe(hasBuyer ? 0.04 : 0.7, (): Fact[] => [
          [desk.label("buyer", "fact"), stating(deal.buyer.name, "buyerName")],
        ]),
        ...habit.maybe(desk.naming === "logo" ? 0 : desk.trade === "shop" ? 0.15 : 0.02, (): Fact[] => [
          [desk.label("supplier", "fact"), supplierName(desk)],
        ]),
      ];
  const others = [...names, ...otherFacts(desk), ...vatIds].filter(([name]) => !own.some(([taken]) => taken === name));
  const apart = others.length > 1 && habit.chance(0.35);
  const together = apart
    ? [...own, ...due]
    : habit.pick<Fact[]>([
        [...own, ...due, ...others],
        [...own, ...others, ...due],
        [...others.slice(0, 1), ...own, ...others.slice(1), ...due],
        habit.shuffle([...own, ...due, ...others]),
      ]);
  const [band, column] =
    factsPlace === "title"
      ? [titleBand, titleColumn]
      : factsPlace === "buyer"
        ? [buyerBand, 2 - buyerColumn]
        : [habit.pick([titleBand + 0.5, 4.5, 4.5]), 0];
  placed.push([
    band,
    column,
    factsPlace === "wide"
      ? factBlock(desk, together, wideStyle(), width, "facts")
      : factBlock(desk, together, narrowStyle(), width * 0.48, "facts"),
  ]);
  if (apart)
    placed.push([
      5,
      0,
      factBlock(desk, others, habit.chance(0.55) ? wideStyle() : narrowStyle(), width, "other facts"),
    ]);

  const bands = [...new Set(placed.map(([each]) => each))].sort((a, b) => a - b);
  const indent = habit.chance(0.5) ? habit.between(0.52, 0.64) : 1;
  return bands.flatMap((each) => {
    const columns = [0, 1, 2].map((side) =>
      stack(
        placed.filter(([at, on]) => at === each && on === side).map(([, , block]) => block),
        1.3,
        indent < 1 && side === 2 ? 0 : side / 2,
      ),
    );
    const [left, middle, right] = columns;
    if (left.width + middle.width + right.width > width * 1.15)
      return columns.map((block, side) => within(block, width, side / 2));
    const widened =
      right.height > 0 && left.width + middle.width + 6 < width * indent
        ? beside([right, blank(Math.max(0, width * (1 - indent) - right.width))])
        : right;
    return left.height + right.height === 0 ? within(middle, width, 0.5) : spread([left, middle, widened], width);
  });
}
