import { type FieldType, valueKey } from "@kie/document";
import type { Mention } from "./mention.ts";

/** All the evidence for one value. */
export interface Pool {
  probability: number;
  /** Its most probable span. */
  mention: Mention;
}

/** A model that errs on one occurrence tends to err on the others, so each further one counts for this much of a vote. */
const REPEAT_WEIGHT = 0.3;

/** The probability of each place. Spans that overlap exclude each other, so theirs add up. */
function placeProbabilities(mentions: Mention[]): number[] {
  const places: { page: number; end: number; probability: number }[] = [];
  for (const { page, start, end, probability } of mentions.toSorted((a, b) => a.page - b.page || a.start - b.start)) {
    const last = places.at(-1);
    if (last?.page === page && start < last.end) {
      last.end = Math.max(last.end, end);
      last.probability += probability;
    } else places.push({ page, end, probability });
  }
  return places.map(({ probability }) => Math.min(1, probability));
}

/** Pools the mentions of equal values, most probable value first. */
export function poolMentions(type: FieldType, mentions: Mention[]): Pool[] {
  const groups = new Map<string, Mention[]>();
  for (const mention of mentions.toSorted((a, b) => b.probability - a.probability)) {
    const values = mention.value === null ? mention.readings : [mention.value];
    const key = values.map((value) => valueKey(type, value)).join(" ") || mention.text;
    if (!groups.get(key)?.push(mention)) groups.set(key, [mention]);
  }
  return Array.from(groups.values(), (group) => {
    const [best, ...repeats] = placeProbabilities(group).sort((a, b) => b - a);
    const doubt = repeats.reduce((product, probability) => product * (1 - probability) ** REPEAT_WEIGHT, 1 - best);
    return { probability: 1 - doubt, mention: group[0] };
  }).sort((a, b) => b.probability - a.probability);
}
