import { expand } from "../expand.ts";
import type { Piece, Text } from "../page/text.ts";
import { nameOf } from "../receipt/clock.ts";
import type { House } from "./house.ts";
import { CURRENCIES } from "./markets.ts";

/** D, M and Y are figures, as many as are written; N and L are the month's short and long names; O is `1st`. */
const DATES: Record<string, string> = {
  US: "MM/DD/YYYY|MM/DD/YYYY|M/D/YYYY|M/D/YY|MM/DD/YY|L D, YYYY|L D, YYYY|N [D|DD], YYYY|[YYYY-MM-DD|DD-N-YY[|YY]|MM-DD-YY[|YY]|L O, YYYY|N. D, YYYY]|[L|N] D[ , | ,|,| ]YYYY",
  en: "DD/MM/YYYY|DD/MM/YYYY|DD/MM/YYYY|D L YYYY|[D|DD] N YYYY|DD-N-YY[|YY]|YYYY-MM-DD|[L|N] D, YYYY|[DD/MM/YY|DD.MM.YYYY|DD-MM-YYYY|O L YYYY|DD/N/YYYY|D N, YYYY|L D , YYYY|D L , YYYY]",
  de: "DD.MM.YYYY|DD.MM.YYYY|DD.MM.YYYY|DD.MM.YYYY|DD.MM.YYYY|DD.MM.YY|[D|DD]. L YYYY|[D.M.YYYY|YYYY-MM-DD|YYYY-MM-DD|DD. N YYYY|DD. MM. YYYY]",
  fr: "DD/MM/YYYY|DD/MM/YYYY|DD/MM/YYYY|DD/MM/YYYY|DD/MM/YY|[D|DD] L YYYY|[D|DD] L YYYY|[DD.MM.YYYY|DD-MM-YYYY|YYYY-MM-DD|YYYY-MM-DD|D N YYYY|DD N. YYYY|DD / MM / YYYY|YYYY/MM/DD]",
  nl: "DD-MM-YYYY|DD-MM-YYYY|DD-MM-YYYY|D-M-YYYY|D L YYYY|D L YYYY|DD/MM/YYYY|[DD-MM-YY|DD.MM.YYYY|YYYY-MM-DD|DD N YYYY]",
  es: "DD/MM/YYYY|DD/MM/YYYY|DD/MM/YYYY|DD-MM-YYYY|D de L de YYYY|[DD/MM/YY|DD.MM.YYYY|YYYY-MM-DD|D N YYYY|D/M/YYYY]",
  it: "DD/MM/YYYY|DD/MM/YYYY|DD/MM/YYYY|D L YYYY|[DD/MM/YY|DD.MM.YYYY|DD-MM-YYYY|YYYY-MM-DD|DD N YYYY]",
};

/** One supplier's way of writing numbers and dates. */
export interface Notation {
  /** Empty if the supplier prints none. */
  sign: Piece;
  /** The currency's code or name. */
  currency(): Piece;
  /** Where `money` puts the sign if it is not told. */
  signsTotals: boolean;
  number(value: number, decimals: number, ...fields: string[]): Piece;
  percent(rate: number, ...fields: string[]): Text;
  /** An amount in hundredths, stating these fields. */
  money(amount: number, fields?: string[], signed?: boolean): Text;
  date(moment: number, ...fields: string[]): Piece;
  month(moment: number): string;
}

export const stating = (text: string, ...[field, ...also]: string[]): Piece => ({ text, field, also });

export function notationOf({ habit, market, language, isOld }: House, code: string): Notation {
  const random = habit("notation");
  const isSwiss = market.country.startsWith("CH");
  const hasPoint =
    isSwiss || market.language === "en" || random.chance(language === "en" ? 0.65 : language === "fr" ? 0.2 : 0.07);
  const spaced = market.language === "fr" ? random.chance(0.93) : random.chance(market.language === "en" ? 0.03 : 0.1);
  const group = random.chance(market.language === "en" || spaced ? 0.12 : 0.22)
    ? ""
    : isSwiss
      ? random.pick(["'", "’"])
      : spaced
        ? "\u00a0"
        : hasPoint
          ? ","
          : ".";
  const lakhs = market.country === "IN" && random.chance(0.6);
  const sign: Piece = {
    text: random.chance(isOld ? 0.15 : 0.04) ? "" : isOld ? "$" : expand(CURRENCIES[code].sign, random),
    field: "currency",
    alone: true,
  };
  const isSymbol = /\p{Sc}$/u.test(sign.text);
  const after = random.chance(
    {
      en: isSymbol ? (code === "EUR" ? 0.25 : 0) : 0.45,
      nl: 0.1,
      it: 0.45,
      de: isSwiss ? 0.2 : 0.9,
      fr: 0.94,
      es: 0.94,
    }[language],
  );
  const space = sign.text && random.chance(!isSymbol ? 0.93 : language === "en" && !after ? 0.15 : 0.78) ? " " : "";
  const addsCode = sign.text === "$" && !isOld && random.chance(0.1);
  const minus = random.weighted({
    before: 7,
    inside: 2,
    after: language === "de" || language === "nl" ? 2 : 0.3,
    brackets: language === "en" ? 2 : 0,
  });
  const bareWholes = random.chance(0.04);
  const dash = (language === "de" || language === "nl") && random.chance(0.5) ? (hasPoint ? ".-" : ",-") : "";
  const rateDecimals = random.pick([0, 0, 0, 0, 1, 2, 2]);
  const percentSign = random.chance(language === "en" ? 0.1 : 0.4) ? " %" : "%";
  const signsTotals = random.chance(0.68);
  const pattern = expand(DATES[market.country === "US" || market.country === "CA" ? "US" : language], random);
  const capitals = random.weighted({ kept: 8, first: 1.5, all: isOld ? 3 : 0.5 });

  const figures = (value: number, decimals: number): string => {
    const [whole, fraction] = value.toFixed(decimals).split(".");
    const grouped = whole.replace(lakhs ? /\B(?=(\d\d)*\d{3}$)/g : /\B(?=(\d{3})+$)/g, group);
    return fraction ? grouped + (hasPoint ? "." : ",") + fraction : grouped;
  };
  const number: Notation["number"] = (value, decimals, ...fields) =>
    stating(figures(value, Math.max(decimals, String(value).split(".")[1]?.length ?? 0)), ...fields);
  const monthName = (moment: number, width: "short" | "long"): string => {
    const name = nameOf(moment, language, "month", width);
    return capitals === "all"
      ? name.toUpperCase()
      : capitals === "first"
        ? name[0].toUpperCase() + name.slice(1)
        : name;
  };
  return {
    sign,
    signsTotals,
    number,
    currency: () =>
      stating(habit("currency name").chance(0.7) ? code : expand(CURRENCIES[code].name, habit("name")), "currency"),
    percent: (rate, ...fields) => [number(rate, rateDecimals, ...fields), percentSign],
    money(amount, fields = [], signed = signsTotals) {
      const isBare = bareWholes && amount % 100 === 0 && amount >= 0;
      const digits = isBare ? figures(amount / 100, 0) + dash : figures(Math.abs(amount) / 100, 2);
      const leads = amount < 0 && minus === "before" && signed && !after && !space;
      const text =
        amount >= 0 || leads
          ? digits
          : minus === "after"
            ? `${digits}-`
            : minus === "brackets"
              ? `(${digits})`
              : `-${digits}`;
      const figure = stating(text, ...fields);
      if (!signed) return figure;
      if (after) return [figure, space, sign];
      return [
        leads ? "-" : "",
        sign,
        space,
        figure,
        addsCode && fields.includes("totAmt") ? [" ", stating(code, "currency")] : "",
      ];
    },
    date(moment, ...fields) {
      const [year, month, day] = new Date(moment).toISOString().slice(0, 10).split("-");
      const text = pattern.replace(/D+|M+|Y+|[NLO]/g, (token) => {
        if (token === "N" || token === "L") return monthName(moment, token === "N" ? "short" : "long");
        if (token === "O") return Number(day) + ((day[0] !== "1" && ["", "st", "nd", "rd"][Number(day[1])]) || "th");
        if (token === "D" && day === "01" && language === "fr" && pattern.includes("L")) return "1er";
        const digits = token[0] === "Y" ? year : token[0] === "M" ? month : day;
        return token.length === 1 ? String(Number(digits)) : digits.slice(-token.length);
      });
      return stating(text, ...fields);
    },
    month: (moment) => `${monthName(moment, "long")} ${new Date(moment).getUTCFullYear()}`,
  };
}
