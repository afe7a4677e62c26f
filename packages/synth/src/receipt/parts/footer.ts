import type { Row } from "../../page/typeset.ts";
import { centre, type Till } from "../till.ts";
import { itemCount } from "./totals.ts";

/** The blocks that may follow the payment, in no order: savings, points, notices, thanks and codes. */
export function footerBlocks(till: Till): Row[][] {
  const { random, shop } = till;
  const shelf = shop.kind === "grocery" || shop.kind === "retail";
  const points = (): Row =>
    till.pair(till.say("points"), till.notation.number(random.logBetween(3, 9000), random.pick([0, 0, 0, 2])));
  return [
    random.maybe(shelf ? 0.35 : 0.03, () => itemCount(till)),
    random.maybe(shelf ? 0.3 : 0.03, () =>
      till.several("savings", 1, 2).map((text) => till.line(text, till.emphasis(0.3))),
    ),
    random.maybe(shelf ? 0.18 : 0.03, () => Array.from({ length: random.int(1, 3) }, points)),
    random.maybe(shelf ? 0.25 : 0.07, () => till.line(till.say("laterDate"))),
    random.maybe(0.5, () => till.several("notes", 1, shelf ? 4 : 2).map((text) => till.line(text))),
    random.maybe(0.85, () => till.several("thanks", 1, 2).map((text) => till.line(text, till.emphasis(0.12)))),
    random.maybe(0.15, () => till.line(shop.expand(`{web}|${shop.country.taxId}`))),
    random.maybe<Row>(shelf ? 0.45 : 0.08, () => [
      { shape: "barcode", width: random.between(0.5, 0.9), height: random.between(2, 5) },
      ...random.maybe(0.7, () => ({
        cells: [centre(shop.expand("~~~~~~~~~~~~~~~~~~|~~~~ ~~~~ ~~~~ ~~~~|*~~~~~~~~~~*"))],
      })),
    ]),
    random.maybe<Row>(0.08, () => ({ shape: "qr", height: random.between(6, 10) })),
  ];
}
