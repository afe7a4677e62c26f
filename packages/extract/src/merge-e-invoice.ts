import {
  type Document,
  type EInvoice,
  type Field,
  fold,
  memberName,
  pageText,
  type Schema,
  valueKey,
} from "@kie/document";
import { printedNumbers } from "./arithmetic/adjustments.ts";
import { type Choice, choose, type Findings, isCatchAll } from "./choice.ts";
import type { Decoded, Finding } from "./decoded.ts";
import { type Mention, unprinted } from "./mention.ts";

/** The page's value has to be this probable to contradict XML whose own value is nowhere on the page. */
const MIN_CONTRADICTION = 0.5;
/** And this probable if that value is printed too, but isn't taken for the field. */
const MIN_OVERRULING = 0.9;
/** A shorter text may stand on any page by chance. */
const MIN_TELLING = 5;

const letters = (text: string) => fold(text).replace(/[^\p{L}\d]/gu, "");

/** Amounts are compared without their signs, which XML leaves off a credit note. A name may be part of the other. */
function agrees({ type }: Field, { value, readings }: Mention, stated: string): boolean {
  const key = (text: string) => (type === "amount" ? valueKey(type, text).replace("-", "") : letters(text));
  return (value === null ? readings : [value]).map(key).some((own) => {
    if (type !== "text") return own === key(stated);
    return own.includes(key(stated)) || key(stated).includes(own);
  });
}

function statedChoice(name: string, field: Field, value: string, printed?: Mention): Choice {
  const mention = {
    ...unprinted(name, value),
    ...(printed && {
      page: printed.page,
      start: printed.start,
      end: printed.end,
      words: printed.words,
      text: printed.text,
    }),
  };
  return choose(field, { probability: 1, mention, places: [], source: "xml" });
}

/** Puts an e-invoice's values in place of the page's, and bars those that the page contradicts. */
export function mergeEInvoice(
  document: Document,
  { fields, groups, alternatives }: EInvoice,
  decoded: Decoded,
  found: Map<string, Findings>,
  schema: Schema,
): Finding[] {
  const words = document.pages.flatMap((page) => page.words);
  const text = letters(pageText({ words }));
  const numbers = new Set(printedNumbers(words));
  const disagreements: string[] = [];

  for (const [name, field] of Object.entries(schema.fields).filter(([name]) => Object.hasOwn(fields, name))) {
    const stated = [fields[name], ...(alternatives[name] ?? [])];
    const pools = found.get(name)?.pools ?? [];
    const read = decoded.fields.get(name);
    const page = read?.source || (read && isCatchAll(field, read)) ? undefined : read;
    const same = pools.find(({ mention }) => agrees(field, mention, fields[name]));
    const choice = statedChoice(name, field, fields[name], same?.mention);
    decoded.fields.set(name, choice);

    const matches = (mention: Mention) => stated.some((value) => agrees(field, mention, value));
    if (field.hidden || (page && (matches(page.mention) || page.mention.readings.length === 0))) continue;
    const isPrinted = (value: string) =>
      field.type === "amount"
        ? numbers.has(Math.abs(Number(value)))
        : field.type !== "choice" && letters(value).length >= MIN_TELLING && text.includes(letters(value));
    const printed = stated.some(isPrinted) || pools.some(({ mention }) => matches(mention));
    // A page names several parties and accounts, and the XML knows best whose is whose.
    const overruling = field.type === "text" || field.type === "iban" ? Infinity : MIN_OVERRULING;
    const least = printed ? overruling : field.type === "iban" ? 0 : MIN_CONTRADICTION;
    const missing = field.required && field.type === "amount" && numbers.size > 0 && !printed;
    if (!missing && !(page && page.probability >= least)) continue;
    choice.barred = true;
    if (page) Object.assign(choice, { rivals: [page], probability: 0.5 });
    disagreements.push(`${name} is ${fields[name]} in the XML and ${page?.mention.text ?? "not"} on the page`);
  }

  // The XML states all that its own sums need.
  for (const { equals, optional = [] } of schema.arithmetic ?? []) {
    if (![equals].flat().some((name) => Object.hasOwn(fields, name))) continue;
    for (const name of optional) if (!Object.hasOwn(fields, name)) decoded.fields.delete(name);
  }

  for (const [group, declared] of Object.entries(schema.groups ?? {})) {
    if (!groups[group]?.length) continue;
    const records = groups[group].map((record) =>
      Object.entries(declared.fields)
        .filter(([name]) => Object.hasOwn(record, name))
        .map(([name, field]) => [memberName(group, name), statedChoice(name, field, record[name])] as const),
    );
    decoded.groups.set(
      group,
      records.map((cells) => new Map(cells)),
    );
  }
  const message = `The page disagrees with its e-invoice: ${disagreements.join("; ")}.`;
  return disagreements.length > 0 ? [{ code: "e-invoice-disagrees", message, holds: true }] : [];
}
