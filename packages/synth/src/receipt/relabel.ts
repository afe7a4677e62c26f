import type { Labels } from "@kie/datasets";
import { allFields, cleanText, pageText, sameValue, typeOf, type Word } from "@kie/document";
import { receiptSchema } from "./schema.ts";

/** The fields whose amount is often the total's. */
const ECHOES = ["paid", "subtotal"];
/** How far a symbol may stand before its figure, and after it, in the figure's height. */
const REACH = { before: 4, after: 1.2 };

const FIELDS = allFields(receiptSchema);
const isAmount = (label = ""): boolean => label in FIELDS && typeOf(FIELDS[label]).isNumber === true;

function runsOf(words: Word[], field: string): Word[][] {
  const runs: Word[][] = [];
  for (const [index, word] of words.entries()) {
    if (word.label !== field) continue;
    if (words[index - 1]?.label === field && word.box[0] > words[index - 1].box[0]) runs.at(-1)?.push(word);
    else runs.push([word]);
  }
  return runs;
}

/** Where the total is lost or misread, a payment or subtotal that states it rightly stands in for it. */
function rescueTotal(words: Word[], total: string): void {
  const states = (run: Word[]): boolean =>
    sameValue("amount", total, cleanText({ type: "amount" }, pageText({ words: run })));
  const own = runsOf(words, "total");
  const [right] = [own, ...ECHOES.map((field) => runsOf(words, field))]
    .map((runs) => runs.filter(states))
    .filter((runs) => runs.length > 0);
  if (!right) return;
  for (const word of own.flat()) word.label = undefined;
  for (const word of right.flat()) word.label = "total";
}

/** A symbol beside an amount is part of it as printed, as a glued one is. A code such as `EUR` is a word of its own. */
function joinSymbols(words: Word[]): void {
  const adjoin = ({ box: a }: Word, { box: b }: Word, reach: number): boolean =>
    b[0] > a[0] && b[0] - a[2] < reach * (b[3] - b[1]) && a[1] < b[3] && b[1] < a[3];
  for (const [index, word] of words.entries()) {
    if (word.label !== "currency" || !/^\p{Sc}$/u.test(word.text)) continue;
    const [before, after] = [words[index - 1], words[index + 1]];
    if (isAmount(after?.label) && adjoin(word, after, REACH.before)) word.label = after.label;
    else if (isAmount(before?.label) && adjoin(before, word, REACH.after)) word.label = before.label;
  }
}

/** Labels for what misread words still say, and not for what was printed: an amount that no word states is absent. */
export function relabel(read: Word[], printed: Labels): { words: Word[]; fields: Labels } {
  const words = read.map((word) => ({ ...word }));
  rescueTotal(words, String(printed.total));
  joinSymbols(words);
  const lost = (field: string): boolean => isAmount(field) && !words.some(({ label }) => label === field);
  const fields = Object.entries(printed).map(([field, value]) => [field, lost(field) ? null : value]);
  return { words, fields: Object.fromEntries(fields) };
}
