import { type Document, originalBox, type Schema } from "@kie/document";
import { type FieldResult, type Fields, isAlike, type Reading, recordsOf } from "@kie/extract";
import { fieldOf, mapCells, shownValues } from "../form/slots.ts";
import type { Cell, Cells, Place, Values } from "../views.ts";
import { readAgain, withChecksum } from "./read-cell.ts";

/** The words of a reading. Its box may take in a neighbour, on a slanted page or around a wrapped text. */
function wordsOf({ pages }: Document, { page, box, text }: Partial<Reading> & Pick<Reading, "text">): Place[] {
  if (!page || !box) return [];
  const own = pages[page - 1];
  const inside = [...own.words.entries()].filter(([, word]) => {
    const [x0, y0, x1, y1] = originalBox(own, word.box);
    const [x, y] = [(x0 + x1) / 2, (y0 + y1) / 2];
    return x >= box[0] && x <= box[2] && y >= box[1] && y <= box[3];
  });
  // The text has shed any label or punctuation that was glued to its first and last word.
  const isPart = (word: string): boolean =>
    text.includes(word.replace(/^\p{P}+|\p{P}$/gu, "")) || text.split(" ").some((part) => word.includes(part));
  const stated = inside.filter(([, word]) => isPart(word.text));
  return (stated.length > 0 ? stated : inside).map(([index]) => [page - 1, index]);
}

function cellsOf(document: Document, fields: Fields): Cells {
  const cellOf = ({ text, value, confidence, status, candidates, ...place }: FieldResult): Cell => ({
    text,
    value,
    words: wordsOf(document, { text, ...place }),
    confidence,
    status,
    others: candidates
      .filter((other) => other.value !== null)
      .map((other) => ({ text: other.text, value: other.value, words: wordsOf(document, other) })),
    ...(value === null && {
      message: `The page leaves open what “${text}” means. Choose a reading, or type it in full.`,
    }),
  });
  const singles = Object.entries(fields).filter(([, value]) => !Array.isArray(value));
  return Object.fromEntries(singles.map(([name, value]) => [name, value && cellOf(value)]));
}

/**
 * A model's result as the page edits it. A field that the model doesn't have is not labelled.
 *
 * @param learnt the model's own schema. A field that has had its type changed since is read anew, for review
 */
export function proposeValues(document: Document, found: Fields, schema: Schema, learnt = schema): Values {
  const groups = Object.keys(found)
    .filter((name) => Array.isArray(found[name]))
    .map((name) => [name, recordsOf(found, name).map((record) => cellsOf(document, record))]);
  const values = shownValues(schema, { fields: cellsOf(document, found), groups: Object.fromEntries(groups) });
  return mapCells(values, (cell, slot) => {
    const field = fieldOf(schema, slot);
    if (!cell || !field) return cell;
    // A field that the model lacks was found by memory.
    if (isAlike(fieldOf(learnt, slot) ?? field, field)) return withChecksum(field, cell);
    return { ...readAgain(document, field, cell), status: "review" };
  });
}

/** The lowest confidence of the single values. A required one that is missing, or one that is unreadable, has none. */
export function certaintyOf({ fields }: Values, schema: Schema): number {
  const all = Object.entries(fields).flatMap(([name, cell]) => {
    if (!cell) return schema.fields[name].required ? 0 : [];
    return cell.value === null ? 0 : (cell.confidence ?? 1);
  });
  return all.length > 0 ? Math.min(...all) : 0;
}
