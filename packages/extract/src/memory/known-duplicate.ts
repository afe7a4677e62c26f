import { labelReadings } from "@kie/datasets/label-readings";
import type { Document, Schema } from "@kie/document";
import type { Known, Memory } from "@kie/memory";
import { asDuplicate, isDuplicate } from "../inbox/duplicates.ts";
import { identify, type KnownValue } from "../inbox/identity.ts";
import type { Verdict } from "../result/result.ts";
import { keysOf } from "./weigh-places.ts";

function valuesOf({ labels }: Known, { fields }: Schema): Record<string, KnownValue> {
  const values = Object.entries(labels).flatMap(([name, label]) => {
    if (label === null || !Object.hasOwn(fields, name)) return [];
    const text = String(label);
    const readings = fields[name].choices ? keysOf(fields[name], text) : labelReadings(fields[name].type, label);
    const candidates = readings.map((value) => ({ text, value }));
    return [[name, { text, value: readings.length === 1 ? readings[0] : null, candidates }]];
  });
  return Object.fromEntries(values);
}

/** Holds a document that repeats a known one. */
export function checkDuplicate<Own extends Verdict>(
  verdict: Own,
  memory: Memory,
  document: Document,
  schema: Schema,
): Own {
  const identity = identify(verdict.fields, schema, document);
  if (!identity?.total) return verdict;
  const { field, keys } = identity.total;
  const repeats = (known: Known, words?: Document) =>
    isDuplicate(identity, identify(valuesOf(known, schema), schema, words) ?? {});
  // Only a receipt's times of day need its words, so those are opened last.
  const other = keys
    .flatMap((key) => memory.withAmount(field, key))
    .find((known) => repeats(known) && (!identity.times || repeats(known, known.open()?.document)));
  return other ? asDuplicate(verdict, identity, other.name) : verdict;
}
