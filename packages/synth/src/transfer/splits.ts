import type { Family } from "../page/fonts.ts";
import { englishTest } from "./wording/english-test.ts";
import { englishTrain } from "./wording/english-train.ts";
import { turkishTest } from "./wording/turkish-test.ts";
import { turkishTrain } from "./wording/turkish-train.ts";
import type { Wording } from "./wording/wording.ts";

export type Split = "train" | "test";
export type Language = "tr" | "en";

/** All that a split has to itself, but for its names. */
export interface Stock {
  wording: Record<Language, Wording>;
  families: Family[];
  /** A letter's blocks from top to bottom, to the left unless marked `^` for centre or `>` for right. */
  layouts: string[];
  /** A table's columns. */
  tables: string[];
  /** What starts each item of a list, where `#` is its number. */
  bullets: string[];
}

export const STOCKS: Record<Split, Stock> = {
  train: {
    wording: { tr: turkishTrain, en: englishTrain },
    families: ["arimo", "arimo", "tinos", "tinos", "courier-prime", "DejaVuSansMono", "inconsolata"],
    layouts: [
      "letterhead^ date> addressee subject body asides closing> signature> footer^",
      "letterhead date> reference addressee^ body asides closing signature",
      "letterhead> reference date addressee subject body asides closing signature footer",
      "date> addressee^ body asides closing> signature> address>",
      "addressee date> subject^ body asides closing signature address",
      "letterhead^ subject^ addressee date body asides signature> footer",
      "letterhead addressee date> body closing asides signature footer^",
      "reference date> addressee subject body asides closing^ signature^ address^",
      "letterhead^ addressee^ subject asides body closing> date> signature>",
      "date addressee subject body asides closing signature address footer",
      "letterhead> date> addressee body asides closing> signature>",
      "subject^ date> addressee^ reference body closing asides signature> address",
    ],
    tables: [
      "recipient iban amount currency",
      "recipient bank iban amount currency",
      "recipient iban amount currency description",
      "iban recipient currency amount description",
      "recipient iban bank description amount currency",
      "bank iban recipient amount currency",
      "amount currency recipient iban description",
      "description recipient iban currency amount",
    ],
    bullets: ["#.", "#)", "-", "•"],
  },
  test: {
    wording: { tr: turkishTest, en: englishTest },
    families: ["DejaVuSansCondensed", "roboto-condensed", "roboto-mono"],
    layouts: [
      "letterhead subject> addressee date body asides closing^ signature^ footer>",
      "addressee> reference subject body asides date closing signature> address>",
      "date^ letterhead^ addressee reference> body asides closing signature",
      "letterhead> addressee^ date> subject body closing> signature> asides footer",
      "subject reference> date> addressee asides body closing> signature address",
    ],
    tables: [
      "iban recipient bank amount currency",
      "recipient amount currency iban description",
      "bank recipient iban currency amount description",
    ],
    bullets: ["(#)", "#-", "*"],
  },
};
