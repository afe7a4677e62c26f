import {
  type Cell,
  cellsOf,
  type Document,
  groupLines,
  isUnbroken,
  parseCurrency,
  printedCurrencies,
  spanFields,
  typeOf,
} from "@kie/document";
import type { Mention } from "../../candidates/mention.ts";
import type { Pool } from "../../candidates/pool-mentions.ts";
import { type Choice, choose } from "../../decoding/choice.ts";
import type { Case, Finding } from "../../decoding/decoded.ts";

const SIGN = /[A-Z]{0,2}\p{Sc}(?:[A-Z]{2,3})?|(?<![\p{L}\d])[A-Z]{3}(?!\p{L})/gu;

/** The currencies that an amount may be in: by a sign of its own, else right after it, or before it on its line. */
export function currenciesOf({ pages }: Document, { page, start, end, words }: Mention): string[] {
  if (words.length === 0) return [];
  const named = (text: string) => (text.match(SIGN) ?? []).flatMap(parseCurrency);
  const own = words.flatMap(({ text }) => named(text));
  if (own.length > 0) return own;
  const [before, after] = [pages[page].words[start - 1], pages[page].words[end]];
  return [
    ...(before && groupLines([before, words[0]]).length === 1 ? [before] : []),
    ...(after && isUnbroken([words[words.length - 1], after]) ? [after] : []),
  ].flatMap(({ text }) => (/\d/.test(text) ? [] : named(text)));
}

/** Another currency's code that fills a cell, where the chosen one stands neither beside nor over any of the amounts. */
function unplacedRival({ document, fields, groups, schema }: Case, { mention, places }: Choice): string | undefined {
  if (schema.payment?.due === undefined) return undefined;
  const cells = document.pages.flatMap(({ words }) => cellsOf(words));
  const isCode = (text: string) => /^[A-Z]{3}$/.test(text) && printedCurrencies([`${text} 1.00`]).length > 0;
  const rival = cells.find(({ text }) => isCode(text) && text !== mention.value);
  if (!rival) return undefined;
  const declared = spanFields(schema);
  const choices = [fields, ...[...groups.values()].flat()].flatMap((record) => [...record]);
  const amounts = new Set(
    choices.flatMap(([name, choice]) =>
      declared[name] && typeOf(declared[name]).isNumber ? choice.mention.words : [],
    ),
  );
  const own = new Set(places.map(({ page, end }) => document.pages[page].words[end - 1]));
  const isByAmount = ({ line, below }: Cell) =>
    [...line, ...(below ? [below] : [])].some(({ words }) => words.some((word) => amounts.has(word)));
  return cells.some((cell) => cell.words.some((word) => own.has(word)) && isByAmount(cell)) ? undefined : rival.text;
}

/** Of two currencies on a page, the document's is the one that is printed with the amounts that are acted on. */
export function checkCurrency(decoded: Case): Finding[] {
  const { document, fields: choices, found } = decoded;
  const { fields } = decoded.schema;
  const [name, ...more] = Object.keys(fields).filter((name) => typeOf(fields[name]).isUnit);
  const current = choices.get(name);
  if (!current?.mention.value || more.length > 0) return [];
  const signs = Object.entries(fields)
    .flatMap(([amount, { replaces }]) => (replaces === undefined ? [] : [replaces, amount]))
    .flatMap((amount) => choices.get(amount) ?? [])
    .map(({ mention }) => currenciesOf(document, mention))
    .filter((codes) => codes.length > 0);
  const fits = ({ mention: { value, readings } }: Pool) =>
    signs.every((codes) => (value === null ? readings : [value]).some((code) => codes.includes(code)));
  const other = signs.length === 0 && !current.source ? unplacedRival(decoded, current) : undefined;
  if (other) {
    current.forcesReview = true;
    const message = `${name} may be ${current.mention.value} or ${other}: the page has both, and neither by its amounts.`;
    return [{ code: "currency-in-doubt", message, holds: true, fields: [name] }];
  }
  if (fits(current)) return [];
  const better = current.source ? undefined : current.rivals.find(fits);
  choices.set(name, { ...(better ? choose(fields[name], better, found.get(name)) : current), forcesReview: true });
  const message = `${name} seemed to be ${current.mention.value}, but the amount to pay is printed with another.`;
  return [{ code: "currency-in-doubt", message, holds: true, fields: [name] }];
}
