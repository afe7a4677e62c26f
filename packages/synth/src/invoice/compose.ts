import type { Labels } from "@kie/datasets";
import { blank } from "../page/block.ts";
import type { Sheet } from "../page/sheet.ts";
import type { Random } from "../random.ts";
import { randomDeal } from "./deal.ts";
import { type Desk, deskOf } from "./desk.ts";
import type { Habits } from "./habits.ts";
import { randomHouse } from "./house.ts";
import { type Flow, paginate } from "./paginate.ts";
import { body } from "./parts/body.ts";
import { dump } from "./parts/dump.ts";
import { footer } from "./parts/footer.ts";
import { header } from "./parts/header.ts";
import { ledger } from "./parts/ledger.ts";
import { letter, prose } from "./parts/letter.ts";
import { bankBlock } from "./parts/payment.ts";

export interface Composed {
  desk: Desk;
  sheets: Sheet[];
  /** Points to the sheets' unit. */
  scale: number;
  items: Labels[];
}

/** In points. */
const PAPER = { letter: [612, 792], a4: [595.28, 841.89] };

/** Sets one document, with the supplier and its layout drawn from `habit`, and all else from `random`. */
export function compose(habit: Habits, random: Random): Composed {
  const house = randomHouse(habit);
  const { customs, isOld } = house;
  const deal = randomDeal(house, random);
  const style = habit("paper");
  const scale = style.between(isOld ? 6.2 : 5.5, 7.4);
  const [width, height] = PAPER[customs.letterPaper ? "letter" : "a4"].map((side) => side / scale);
  const paper = { width, height, margin: style.between(24, 68) / scale };
  const desk = deskOf(house, deal, random, width - 2 * paper.margin);
  const genre = style.weighted({ table: 92, dump: isOld ? 0 : 5, prose: 3.5 });
  if (
    genre === "dump" &&
    desk.naming === "usual" &&
    !deal.rounding &&
    ["invoice", "credit-note"].includes(deal.kind) &&
    deal.lines.length < 8
  ) {
    const { flow, records } = dump(desk);
    return { desk, scale, items: records, sheets: paginate(desk, { flow }, paper) };
  }

  const hasSupplier = style.chance(desk.naming === "footer" ? 0.35 : customs.supplierAtTop);
  const hasVat = style.chance(hasSupplier ? customs.vatIdAtTop : 0.15);
  const bankPlace = style.weighted({
    footer: customs.bankFooterWeight,
    body: deal.kind === "delivery-note" ? 0 : 4,
    top: hasSupplier ? customs.bankTopWeight : 0,
    none: deal.method === "card" ? 9 : customs.noBankWeight,
  });
  const letterhead = { hasSupplier, hasVat, hasBank: bankPlace === "top" };
  const bank = bankPlace === "body" ? bankBlock(desk, desk.has("due with bank", 0.2)) : blank();
  const content = (): { flow: Flow; records?: Labels[] } => {
    if (deal.kind === "letter") return { flow: letter(desk) };
    if (deal.kind === "statement" || deal.kind === "reminder") return { flow: [...ledger(desk), bank] };
    const isSimple = deal.kind === "invoice" && deal.due === deal.total && !deal.rounding && deal.taxes.length < 2;
    return genre === "prose" && isSimple ? { flow: [...prose(desk), bank] } : body(desk, bank);
  };
  const { flow, records = [] } = content();
  const foot = footer(desk, letterhead, bankPlace === "footer");
  return {
    desk,
    scale,
    items: records,
    sheets: paginate(desk, { head: header(desk, letterhead), flow, footer: foot }, paper),
  };
}
