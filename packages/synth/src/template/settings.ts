import { parseNumberFormat } from "./number-format.ts";
import type { Genre, Range, Settings } from "./template.ts";

const KINDS = "invoice credit-note proforma quote order delivery-note statement reminder other".split(" ");
export const STATUSES = ["due", "paid", "collected"];

export const decimalsOf = (figure: string): number => figure.split(".")[1]?.length ?? 0;

export function parseRange(text = ""): Range {
  const [, low, high = low] = /^(\d+(?:\.\d+)?)(?:(?:-|\.\.)(\d+(?:\.\d+)?))?$/.exec(text) ?? [];
  if (!low || Number(low) > Number(high)) throw new SyntaxError(`"${text}" is not a range such as 1-5.`);
  return { low: Number(low), high: Number(high), decimals: Math.max(decimalsOf(low), decimalsOf(high)) };
}

export const defaultSettings = (genre: Genre): Settings => ({
  papers: [genre === "receipts" ? 40 : "a4"],
  numbers: [parseNumberFormat("1,234.56")],
  dates: ["DD/MM/YYYY"],
  currencies: [{ code: "EUR", sign: "€" }],
  kinds: ["invoice"],
  statuses: ["due"],
  flags: new Map(),
  rates: [0],
  prices: ["net"],
  signs: [1],
  items: parseRange("1-4"),
  price: parseRange("5..500"),
  quantity: parseRange("1-3"),
});

const options = (text: string): string[] => text.split("|").map((option) => option.trim());
const words = (text: string): string[] => text.split(/[\s|]+/);

function oneOf<const T extends string>(allowed: readonly T[], word: string): T {
  if (!allowed.includes(word as T)) throw new SyntaxError(`"${word}" is none of: ${allowed.join(", ")}.`);
  return word as T;
}

function numberOf(word: string): number {
  if (!/^\d*[.,]?\d+%?$/.test(word)) throw new SyntaxError(`"${word}" is not a number.`);
  return Number.parseFloat(word.replace(",", "."));
}

const SETTINGS: Record<string, (text: string, settings: Settings) => Partial<Settings>> = {
  paper: (text) => ({
    papers: options(text.toLowerCase()).map((paper) =>
      /^(roll|\d)/.test(paper) ? Number(/\d+/.exec(paper) ?? 40) : oneOf(["a4", "letter", "landscape"], paper),
    ),
  }),
  numbers: (text) => ({ numbers: options(text).map(parseNumberFormat) }),
  dates: (text) => ({ dates: options(text) }),
  currency: (text) => ({
    currencies: options(text).map((option) => {
      const [, code, sign = code] = /^([A-Z]{3})(?:\s+(.+))?$/.exec(option) ?? [];
      if (!code) throw new SyntaxError(`"${option}" is not a code and a sign, such as "EUR €".`);
      return { code, sign };
    }),
  }),
  kind: (text) => ({ kinds: words(text).map((kind) => oneOf(KINDS, kind)) }),
  status: (text) => ({ statuses: words(text).map((status) => oneOf(STATUSES, status)) }),
  flags: (text, { flags }) => ({
    flags: words(text).reduce((all, flag) => {
      const [name, chance = "0.5"] = flag.split(":");
      return all.set(name, numberOf(chance));
    }, flags),
  }),
  rates: (text) => ({ rates: words(text).map(numberOf) }),
  prices: (text) => ({ prices: words(text).map((word) => oneOf(["net", "gross"], word)) }),
  sign: (text) => ({
    signs: words(text).map((word) => (oneOf(["negative", "positive"], word) === "negative" ? -1 : 1)),
  }),
  items(text) {
    const parts = (/^\d/.test(text) ? `items ${text}` : text).split(/\s+/);
    const ranges: Partial<Settings> = {};
    for (let at = 0; at < parts.length; at += 2) {
      const key = oneOf(["items", "price", "qty"], parts[at]);
      ranges[key === "qty" ? "quantity" : key] = parseRange(parts[at + 1]);
    }
    return ranges;
  },
};

/** Applies a line such as `rates 19 7`. */
export function applySetting(settings: Settings, line: string): void {
  const [name] = line.split(/\s/);
  if (!Object.hasOwn(SETTINGS, name))
    throw new SyntaxError(`"${name}" is not a setting. The layout starts with "---".`);
  Object.assign(settings, SETTINGS[name](line.slice(name.length).trim(), settings));
}
