import type { Document, Group, Span } from "@kie/document";
import { alignRecords } from "./align-records.ts";
import { createAligner } from "./align-value.ts";
import type { Labels } from "./dataset.ts";
import { spansOf } from "./occurrence.ts";

/** For each of a group's records, the spans of those of its values that are found, under the group's own field names. */
export function recordSpans({ pages }: Document, records: readonly Labels[], group: Group): Span[][] {
  const placed = alignRecords(pages, createAligner(pages), records, group);
  return placed.map((found) => [...found].flatMap(([field, place]) => spansOf(field, place)));
}
