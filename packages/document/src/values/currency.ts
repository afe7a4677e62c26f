import { LANGUAGES } from "../locales/languages.ts";
import { once } from "../once.ts";
import { fold } from "../text/fold.ts";

/** Spellings that `Intl` lacks, and signs that in trade mean one currency although small territories share them. */
const SPELLINGS = {
  "£": "GBP",
  "£GB": "GBP",
  $CA: "CAD",
  $AU: "AUD",
  US$: "USD",
  $US: "USD",
  U$S: "USD",
  S$: "SGD",
  SG$: "SGD",
  AU$: "AUD",
  C$: "CAD NIO",
  TL: "TRY",
  // As OCR reads `zł`.
  zl: "PLN",
  forint: "HUF",
  Reais: "BRL",
  "S/": "PEN",
  Dhs: "AED",
  BD: "BHD",
  KD: "KWD",
  DT: "TND",
  JD: "JOD",
  Fr: "CHF",
  SFr: "CHF",
  R: "ZAR",
  Rs: "INR LKR MUR NPR PKR",
  RMB: "CNY",
  元: "CNY TWD",
  円: "JPY",
  Euros: "EUR",
};

const key = (text: string) => fold(text).replace(/[\s.:()[\]]/g, "");

const signs = once(() => {
  const table = new Map<string, Set<string>>();
  for (const currency of Intl.supportedValuesOf("currency")) {
    const printed = (["symbol", "narrowSymbol"] as const).map((currencyDisplay) =>
      new Intl.NumberFormat("en", { style: "currency", currency, currencyDisplay })
        .formatToParts(1)
        .find(({ type }) => type === "currency"),
    );
    for (const sign of [currency, ...printed.map((part) => part?.value ?? currency)].map(key)) {
      // A lone letter beside a number is far more often a tax code or a misread digit.
      if (!/^[a-z]$/.test(sign)) table.set(sign, (table.get(sign) ?? new Set<string>()).add(currency));
    }
  }
  for (const [sign, codes] of Object.entries(SPELLINGS)) table.set(key(sign), new Set(codes.split(" ")));
  for (const word of ["dollar", "dollars"]) table.set(word, new Set(table.get("$")));
  return table.set("euro", new Set(["EUR"]));
});

const names = once(() => {
  const table = new Map<string, string>();
  for (const { code: language } of LANGUAGES) {
    const display = new Intl.DisplayNames(language, { type: "currency" });
    for (const code of Intl.supportedValuesOf("currency")) table.set(key(display.of(code) ?? code), code);
  }
  return table;
});

/** The ISO 4217 codes that a sign or code, as printed beside an amount, may stand for. */
export function currenciesSigned(sign: string): string[] {
  return [...(signs().get(key(sign)) ?? [])];
}

/** Every ISO 4217 code that a sign, code or name may stand for: one for `€`, many for `$`, none for other text. */
export function parseCurrency(text: string): string[] {
  const signed = currenciesSigned(text);
  if (signed.length > 0) return signed;
  const named = names().get(key(text)) ?? names().get(key(text).replace(/s$/, ""));
  return named ? [named] : [];
}

/** The currency signs and codes that stand in a text, as printed. */
export function findCurrencies(text: string): string[] {
  return (text.match(/[\p{L}\p{Sc}]+/gu) ?? [])
    .flatMap((run) => (currenciesSigned(run).length > 0 ? [run] : (run.match(/\p{Sc}/gu) ?? [])))
    .filter((sign) => currenciesSigned(sign).length > 0);
}

/** The one currency in a text, as printed. */
export function findCurrency(text: string): string | undefined {
  if (parseCurrency(text).length > 0 && !/[:()[\]]/.test(text)) return text;
  const found = new Set(findCurrencies(text));
  return found.size === 1 ? [...found][0] : undefined;
}
