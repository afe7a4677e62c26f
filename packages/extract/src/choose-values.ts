import { type Candidate, createSettler, type Document, fallbackSpan, type Schema } from "@kie/document";
import { readMention } from "./mention.ts";
import { type Pool, poolMentions } from "./pool-mentions.ts";

/** The value chosen for a field, with the evidence on it. */
export interface Choice extends Pool {
  /** Other values, most probable first. */
  rivals: Pool[];
  /** The probability of the best span with another value, or with none that could be read. */
  rivalProbability: number;
  /** The lowest OCR confidence among its words. */
  legibility: number;
  fallback: boolean;
}

/** Below this, a field that isn't required is taken to be absent. */
const MIN_PROBABILITY = 0.2;

/** Each field's choice, by name. A field that was not found has none. */
export function chooseValues(
  document: Document,
  candidates: readonly Candidate[],
  schema: Schema,
  locale?: string,
): Map<string, Choice> {
  const settle = createSettler(document, locale);
  const choices = new Map<string, Choice>();
  for (const [name, field] of Object.entries(schema.fields)) {
    const read = (candidate: Candidate) => readMention(document, field, candidate, settle);
    const own = candidates.filter((candidate) => candidate.field === name);
    const mentions = own.map(read);
    // A word has one tag, so the sign in `$9.00` is tagged as the amount.
    const glued =
      field.type === "currency" ? candidates.filter((other) => schema.fields[other.field]?.type === "amount") : [];
    const pools = poolMentions(
      field.type,
      [...mentions, ...glued.map(read)].filter((mention) => mention !== undefined),
    );
    const fallback = pools.length === 0;
    if (fallback) {
      const span = fallbackSpan(document, name, field);
      const mention = span && read({ ...span, probability: 0 });
      if (!mention) continue;
      pools.push({ probability: 0, mention });
    } else if (pools[0].probability < MIN_PROBABILITY && !field.required) continue;

    const [best, ...rivals] = pools;
    const { page, start, end } = best.mention;
    const words = document.pages[page].words.slice(start, end);
    const unreadable = own.filter((_, index) => !mentions[index]);
    choices.set(name, {
      ...best,
      rivals,
      rivalProbability: [...rivals, ...unreadable].reduce((most, { probability }) => Math.max(most, probability), 0),
      legibility: words.reduce((least, { confidence = 1 }) => Math.min(least, confidence), 1),
      fallback,
    });
  }
  return choices;
}
