import type { Wording } from "./wordings.ts";

/** Gives numbers from 0 up to 1. */
export type Random = () => number;

export const pick = <T>(choices: ArrayLike<T>, random: Random): T => choices[Math.floor(random() * choices.length)];

const SLOTS: Record<string, string> = {
  amount: "{<sum>|<sum>|<sum>|$<sum>|<sum> €|€ <sum>|<code> <sum>|<sum> <code>|<sum> <code>|120 <code>|$120}",
  sum: "{12.50|12,50|12.50|1 212,50}",
  zero: "{0.00|0,00|$0.00|0,00 €|<code> 0.00|0,00 <code>|0 <code>|$0}",
  code: "{EUR|EUR|USD|GBP|CHF|kr|Kč|zł|TL|Ft|RM|PLN|CZK|SEK|AUD|CAD|INR|Rs|lei|Euro}",
  date: "{12.03.2026|12.03.2026|12.03.2026|12 <month> 2026|12 <month> 2026|<month> 12, 2026|12.03.2026 12:30}",
  number: "{1234|1234|<letters>-1234|<letters> 1234|<letters>12<letters>34}",
  days: "30",
  percent: "2%",
  iban: "{DE12 3456 7890 1234 5678 90|DE12 3456 7890 1234 5678 90|12345678}",
  bic: "<name>",
  card: "{Visa|Mastercard|Amex|MasterCard|American Express|Visa|Maestro}{ **** 1234| xxxx 1234| 1234|}",
  company: "<name>{| <name>}{| Ltd| GmbH| Inc.| SARL| B.V.| S.L.| s.r.o.| AB| AG| LLC| SAS}",
  bank: "{<name> Bank|Bank <name>|<name>}",
};

/** The tokens that slots bring. */
export const FILLINGS = `${Object.values(SLOTS).join(" ")} -1.00 :?`;

/** What may stand beside any text. */
const NEIGHBOURS = "{<company>|<name>|<name> <name>|<number>|<date>|<name> <number>|<name> <name> <name>}";
/** Text that states nothing. */
const NOISE = `{${NEIGHBOURS}|<amount>|<zero>|<iban>|<letters>|<name> <amount>|<name>: <zero>|<name>: <iban>|<name> <month>}`;
const SLIPS = ["il", "li", "ec", "ce", "oa", "ao", "nm", "un", "rt", "dc", "hb"];
const ACCENTED = /[\u0100-\u021b]/;

/** Makes one of OCR's slips. An engine that lacks the language gets its accented letters wrong. */
export function misread(text: string, random: Random): string {
  if (random() < 0.5 && ACCENTED.test(text)) {
    return Array.from(text, (letter) =>
      ACCENTED.test(letter) && random() < 0.6 ? pick("&ftile", random) : letter,
    ).join("");
  }
  const [from, to] = pick(SLIPS, random);
  const at = Math.floor(random() * text.length);
  if (random() < 0.5) return text.slice(0, at) + text.slice(at).replace(from, to);
  return text.slice(0, at) + text.slice(at).replace(pick([/\p{L}/u, / (?=\p{L})/u], random), "");
}

const monthNames = new Map<string, string[]>();

function monthsIn(language: string): string[] {
  const names =
    monthNames.get(language) ??
    (["long", "short"] as const).flatMap((month) => {
      const format = new Intl.DateTimeFormat(language, { day: "numeric", month, calendar: "gregory" });
      return Array.from({ length: 12 }, (_, index) => format.format(new Date(2026, index, 15)).replace(/[\d.]/g, ""));
    });
  monthNames.set(language, names);
  return names;
}

/** Draws texts from wordings, as they come on a page: with values, neighbours and OCR's slips. */
export function createWriter(wordings: Wording[], random: Random): (wording: Wording, isPlain?: boolean) => string {
  const vocabulary = wordings.flatMap(({ template }) => template.replace(/<\w+>/g, "").match(/\p{L}{4,}/gu) ?? []);
  const plain = wordings.filter(({ label }) => label === "none");
  const captions = plain.filter(({ template }) => template.split(" ").length <= 3);
  const letters = (length: number): string =>
    Array.from({ length }, () => pick("abcdefghiklmnoprstuvwxz", random)).join("");
  /** A word that means nothing, but is spelt as words are. */
  const name = (): string =>
    [0, 1, 2]
      .map(() => pick(vocabulary, random).substr(Math.floor(random() * 3), 1 + Math.floor(random() * 3)))
      .join("");

  function expand(template: string, language: string): string {
    const next = template.replace(/\{([^{}]*)\}/g, (_, choices: string) => pick(choices.split("|"), random));
    if (next !== template) return expand(next, language);
    return template.replace(/<(\w+)>/g, (_, slot: string) => {
      if (slot === "name") return name();
      if (slot === "letters") return letters(pick([1, 2, 3], random));
      return slot === "month" ? pick(monthsIn(language), random) : expand(SLOTS[slot], language);
    });
  }

  return ({ template, language, label }, isPlain) => {
    const say = (own: string): string => expand(own, language);
    if (isPlain) return say(template);
    const isNotice = label !== "none";
    // A notice is read apart from its neighbours too, so only text that states nothing has words beside it.
    const beside = (): string =>
      say(isNotice ? "{<number>|<date>|<company>}" : random() < 0.5 ? NEIGHBOURS : pick(captions, random).template);
    let text = say(label === "none" && random() < 0.08 ? NOISE : template);
    if (random() < 0.5) text = text.replace(/(?<=\p{L}) (?=\S{0,4} ?\d+[.,]\d\S* ?\S{0,3}$)/u, "\t");
    if (random() < 0.2) text = text.replace(":", " ");
    if (random() < 0.1) text = `${beside()}\t${text}`;
    if (random() < 0.12) text = `${text}\t${beside()}`;
    if (label === "none" && random() < 0.08) text = `${text} ${say(pick(plain, random).template)}`;
    if (random() < 0.15 && text.split(" ").length > 4)
      text = text.replace(/ /g, (space) => (random() < 0.15 ? ` ${name()} ` : space));
    return text.length > 6 && random() < (ACCENTED.test(text) ? 0.3 : 0.15) ? misread(text, random) : text;
  };
}
