import { DAY } from "../calendar.ts";
import { alternatives } from "../expand.ts";
import type { ReceiptWording } from "../locales/language.ts";
import { type Piece, piecesOf, type Text } from "../page/text.ts";
import type { Cell, Row, TextRow } from "../page/typeset.ts";
import type { Random } from "../random.ts";
import { type Clock, randomClock } from "./clock.ts";
import { type Notation, randomNotation } from "./notation.ts";
import { dollar, type Sale } from "./sale.ts";
import type { Shop } from "./shop.ts";

export const left = (text: Text, at = 0): Cell => ({ text, at, align: "left" });
export const centre = (text: Text, at = 0.5): Cell => ({ text, at, align: "center" });
export const right = (text: Text, at = 1): Cell => ({ text, at, align: "right" });

/** One sale, and the habits of the machine that prints it. Every part of a receipt is written through it. */
export class Till {
  readonly random: Random;
  readonly shop: Shop;
  readonly sale: Sale;
  readonly moment: number;
  readonly clock: Clock;
  readonly notation: Notation;
  /** Which amounts carry the currency's sign. With `label`, it follows the word for the total. */
  readonly signs: "none" | "label" | "total" | "sums" | "all";
  /** Where the right edge of amounts stands. */
  readonly amountsAt: number;
  readonly colon: string;
  readonly #label: (text: Text) => Cell;
  readonly #follows: boolean;
  readonly #leader: string | undefined;
  readonly #drop: number;
  readonly #rule: string;
  readonly #gaps: number;
  readonly #centred: boolean;

  constructor(shop: Shop, sale: Sale, random: Random) {
    this.random = random;
    this.shop = shop;
    this.sale = sale;
    this.moment = Date.UTC(2006, 0, random.int(1, 24 * 365), random.int(8, 22), 0, random.int(0, 3599));
    this.clock = randomClock(shop, random);
    this.notation = randomNotation(shop, random);
    this.signs = /[$£]/.test(this.notation.sign.text)
      ? random.weighted({ none: 40, label: 2, total: 10, sums: 13, all: 35 })
      : random.weighted({ none: 18, label: 27, total: 25, sums: 15, all: 15 });
    this.amountsAt = random.chance(0.65) ? 1 : random.between(0.8, 0.97);
    this.colon = random.pick(["", "", "", "", "", ":", ":", " :"]);
    const place = random.weighted({ left: 52, indented: 24, right: 20, followed: 4 });
    const at = { left: 0, indented: random.between(0.06, 0.42), right: random.between(0.5, 0.7), followed: 0 }[place];
    this.#label = (text) => (place === "right" ? right(text, at) : left(text, at));
    this.#follows = place === "followed";
    this.#leader = random.chance(0.04) ? "." : undefined;
    this.#drop = random.chance(0.15) ? random.between(-0.7, 0.7) : 0;
    this.#rule = random.pick(["-", "-", "-", "=", "*", "_", "bar", "gap", "gap", "gap"]);
    this.#gaps = random.between(0.2, 0.9);
    this.#centred = random.chance(0.8);
  }

  /** One wording of a phrase. A sum of money or a date in it is made up, and is none of the fields. */
  say(key: keyof ReceiptWording, rate = this.sale.taxes[0]?.rate ?? 0): Text {
    return this.phrase(this.shop.wording[key], rate);
  }

  phrase(pattern: string, rate = 0): Text {
    const { random, notation } = this;
    const text = this.shop.expand(pattern, { rate: () => notation.percent(rate) });
    return text.split(/(<\w+>)/).map((part) => {
      if (part === "<date>") return this.clock.date(this.moment + DAY * random.pick([7, 14, 28, 30, 60, 90, 365]));
      if (part !== "<amount>") return part;
      const small = this.sale.total * random.between(0.02, 0.5);
      const amount = Math.ceil(random.chance(0.5) ? small : random.logBetween(2, 1000) * dollar(this.shop));
      const round = Number(amount.toPrecision(1));
      return notation.money(random.chance(0.5) ? amount : round, {
        signed: this.signs !== "none" || random.chance(0.5),
      });
    });
  }

  /** Up to `most` different alternatives of a phrase. */
  several(key: keyof ReceiptWording, least: number, most: number): Text[] {
    const chosen = this.random.shuffle(alternatives(this.shop.wording[key])).slice(0, this.random.int(least, most));
    return chosen.map((pattern) => this.phrase(pattern));
  }

  date(clock = this.clock): Piece {
    return { text: clock.date(this.moment), field: "date" };
  }

  time(clock = this.clock): Piece {
    return { text: clock.time(this.moment), field: "time" };
  }

  /** An item's price. */
  price(amount: number, field?: string): Text {
    return this.notation.money(amount, { field, signed: this.signs === "all" });
  }

  /** An amount below the items. */
  sum(amount: number, field?: string): Text {
    return this.notation.money(amount, { field, signed: this.signs === "all" || this.signs === "sums" });
  }

  /** One rate's tax, which states the whole tax too if it equals it. */
  sumOrTax(amount: number, signed = this.signs === "all" || this.signs === "sums"): Text {
    if (amount === this.sale.tax) return this.notation.money(amount, { field: "tax", signed });
    return piecesOf(this.notation.money(amount, { signed })).map((piece) => ({ ...piece, hints: "tax" }));
  }

  pair(label: Text, amount: Text, type?: TextRow["type"]): TextRow {
    const value = this.#follows ? left(amount) : right(amount, this.amountsAt);
    return { cells: [this.#label([label, this.colon]), { ...value, drop: this.#drop }], type, leader: this.#leader };
  }

  /** A line of the header or footer. */
  line(text: Text, type?: TextRow["type"]): TextRow {
    return { cells: [this.#centred ? centre(text) : left(text)], type };
  }

  /** What parts two blocks: a rule, a gap or nothing. */
  divider(): Row[] {
    const { random } = this;
    if (!random.chance(this.#gaps)) return random.maybe(0.5, () => ({ height: random.between(0.4, 1.6) }));
    if (this.#rule === "gap") return [{ height: random.between(1, 3) }];
    return [this.#rule === "bar" ? { shape: "bar", height: 0.1 } : { cells: [], leader: this.#rule }];
  }

  /** Nothing, or bold, wide, tall or large type. */
  emphasis(chance: number): TextRow["type"] {
    if (!this.random.chance(chance)) return undefined;
    const shape = this.random.pick([
      {},
      {},
      { stretch: 1.8 },
      { size: 1.8, stretch: 0.55 },
      { size: 1.3 },
      { size: 1.7 },
    ]);
    return { ...shape, bold: !("size" in shape || "stretch" in shape) || this.random.chance(0.5) };
  }
}
