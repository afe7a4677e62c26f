import type { Document, Field, Schema, Span, TaggedDocument } from "@kie/document";
import { alignValue } from "./align-value.ts";
import type { Run } from "./closest-matches.ts";
import type { Label, Labels } from "./dataset.ts";

/**
 * Finds the words that state each of the schema's fields: those labelled with its name or, if there are none, those
 * that its value aligns to. A field with no key, or whose value isn't found, is `unlabelled`; `null` is known absent.
 */
export function tagDocument(document: Document, fields: Labels, schema: Schema): TaggedDocument {
  const tagged: TaggedDocument = { document, spans: [], unlabelled: [] };
  // A currency's sign is often glued to an amount. Its spans come last, so that the amount has first claim on the word.
  const isCurrency = ([, { type }]: [string, Field]): number => Number(type === "currency");
  for (const [name, field] of Object.entries(schema.fields).sort((a, b) => isCurrency(a) - isCurrency(b))) {
    const value = Object.hasOwn(fields, name) ? fields[name] : undefined;
    // For the same reason word labels miss some of a currency's places, and its value finds them all.
    let places = field.type === "currency" && value ? alignValue(document.pages, value, field) : [];
    if (places.length === 0) places = labelledPlaces(document, name, field, value);
    if (places.length === 0 && value !== null && value !== undefined) places = alignValue(document.pages, value, field);
    if (places.length === 0 && value !== null) tagged.unlabelled.push(name);
    const repeated = field.type === "amount" && places.length > 1 && { alternative: true };
    for (const place of places) tagged.spans.push({ field: name, ...place, ...repeated });
  }
  return tagged;
}

function labelledPlaces(document: Document, name: string, field: Field, value?: Label): Omit<Span, "field">[] {
  return document.pages.flatMap(({ words }, page) => {
    const runs: Run[] = [];
    for (const [index, { label }] of words.entries()) {
      if (label !== name) continue;
      const last = runs.at(-1);
      if (last?.end === index) last.end++;
      else runs.push({ start: index, end: index + 1 });
    }
    // Word labels can't show where one occurrence ends and the next begins, as in `9.00 9.00`, but the value can.
    return runs.flatMap(({ start, end }) => {
      const parts = alignValue([{ ...document.pages[page], words: words.slice(start, end) }], value ?? "", field);
      const covered = parts.reduce((sum, part) => sum + part.end - part.start, 0);
      if (covered < end - start) return [{ page, start, end }];
      return parts.map((part) => ({ page, start: start + part.start, end: start + part.end }));
    });
  });
}
