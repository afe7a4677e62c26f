import { formatDate, monthInDate, nameOf } from "../calendar.ts";
import { expand } from "../expand.ts";
import type { Piece, Text } from "../page/text.ts";
import { CURRENCIES } from "./currencies.ts";
import type { House } from "./house.ts";
import { isWhole } from "./sums.ts";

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

export function notationOf(house: House, code: string): Notation {
  const { habit, country, language, wording, customs, isOld } = house;
  const random = habit("notation");
  // Figures keep to the country's customs, even on an invoice in English.
  const { alwaysPoint, spacedGroups, ungrouped, groupMarks } = country.customs;
  const hasPoint = alwaysPoint || random.chance(customs.point);
  const spaced = random.chance(spacedGroups);
  const mark = (): string => (groupMarks ? random.pick(groupMarks) : spaced ? "\u00a0" : hasPoint ? "," : ".");
  const group = random.chance(spaced ? 0.12 : ungrouped) ? "" : mark();
  const lakhs = customs.lakhs && random.chance(0.6);
  const currency = CURRENCIES[code] ?? { sign: country.sign, name: code };
  const usual = expand(currency.sign, random);
  // Nobody would take these for a foreign currency.
  const misleads =
    code !== country.currency && (usual.startsWith("kr") || (usual === "$" && country.sign.includes("$")));
  const sign: Piece = {
    text: random.chance(isOld ? 0.15 : 0.04) ? "" : isOld ? "$" : misleads ? code : usual,
    field: "currency",
    alone: true,
  };
  const isSymbol = /\p{Sc}$/u.test(sign.text);
  const after = random.chance(customs.signAfter(isSymbol, code));
  const space = sign.text && random.chance(!isSymbol ? 0.93 : after ? 0.78 : customs.spaceAfterSymbol) ? " " : "";
  const addsCode = sign.text === "$" && !isOld && random.chance(0.1);
  const minus = random.weighted({
    before: 7,
    inside: 2,
    after: customs.minusAfterWeight,
    brackets: customs.minusBracketsWeight,
  });
  const hasNoCents = isWhole(house, code) && random.chance(0.8);
  const bareWholes = random.chance(0.04);
  const dash = customs.dashForCents && random.chance(0.5) ? (hasPoint ? ".-" : ",-") : "";
  const rateDecimals = random.pick([0, 0, 0, 0, 1, 2, 2]);
  const percentSign = random.chance(customs.spaceBeforePercent) ? " %" : "%";
  const signsTotals = random.chance(0.68);
  const pattern = expand(wording.dates, random);
  const capitals = random.weighted({ kept: 8, first: 1.5, all: isOld ? 3 : 0.5 });

  const figures = (value: number, decimals: number): string => {
    const [whole, fraction] = value.toFixed(decimals).split(".");
    const grouped = whole.replace(lakhs ? /\B(?=(\d\d)*\d{3}$)/g : /\B(?=(\d{3})+$)/g, group);
    return fraction ? grouped + (hasPoint ? "." : ",") + fraction : grouped;
  };
  const number: Notation["number"] = (value, decimals, ...fields) =>
    stating(figures(value, Math.max(decimals, String(value).split(".")[1]?.length ?? 0)), ...fields);
  const cased = (name: string): string => {
    return capitals === "all"
      ? name.toLocaleUpperCase(language)
      : capitals === "first"
        ? name[0].toUpperCase() + name.slice(1)
        : name;
  };
  return {
    sign,
    signsTotals,
    number,
    currency: () =>
      stating(habit("currency name").chance(0.7) ? code : expand(currency.name, habit("name")), "currency"),
    percent(rate, ...fields) {
      const figure = number(rate, rateDecimals, ...fields);
      return customs.percentFirst ? ["%", figure] : [figure, percentSign];
    },
    money(amount, fields = [], signed = signsTotals) {
      const isBare = bareWholes && amount % 100 === 0 && amount >= 0;
      const digits = isBare ? figures(amount / 100, 0) + dash : figures(Math.abs(amount) / 100, hasNoCents ? 0 : 2);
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
      const isFirst = new Date(moment).getUTCDate() === 1 && pattern.includes("L");
      const own = isFirst ? pattern.replace(/\bD\b/, customs.firstOfMonth) : pattern;
      const text = formatDate(own, moment, (width) =>
        cased(width === "long" ? monthInDate(moment, language) : nameOf(moment, language, "month", width)),
      );
      return stating(text, ...fields);
    },
    month: (moment) => `${cased(nameOf(moment, language, "month", "long"))} ${new Date(moment).getUTCFullYear()}`,
  };
}
