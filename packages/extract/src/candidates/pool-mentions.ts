import { type FieldType, type Rule, typeOf, valueKey } from "@kie/document";
import type { Source } from "../result/result.ts";
import type { Mention } from "./mention.ts";

/** All the evidence for one value. */
export interface Pool {
  probability: number;
  /** Its most probable span. */
  mention: Mention;
  /** The share of the probability at that span's place that goes to its text, as against `RM 9.00` for `9.00`. */
  sameText?: number;
  /** Where it stands, most probable first. */
  places: { page: number; end: number; probability: number }[];
  /** Set if it wasn't read from the page. */
  source?: Source;
  /** Set if it follows from other values: by which rule, if any, and from which single fields. */
  derivation?: { rule?: Rule; inputs: string[] };
}

/** A model that errs on one occurrence tends to err on the others, so each further one counts for this much of a vote. */
const REPEAT_WEIGHT = 0.3;

/** The probability of each place. Spans that overlap exclude each other, so theirs add up. */
function placesOf(mentions: Mention[]): Pool["places"] {
  const places: Pool["places"] = [];
  for (const { page, start, end, probability } of mentions.toSorted((a, b) => a.page - b.page || a.start - b.start)) {
    const last = places.at(-1);
    if (last?.page === page && start < last.end) {
      last.end = Math.max(last.end, end);
      last.probability += probability;
    } else places.push({ page, end, probability });
  }
  return places.map(({ page, end, probability }) => ({ page, end, probability: Math.min(1, probability) }));
}

const weightOf = (mentions: Mention[]): number => mentions.reduce((sum, { probability }) => sum + probability, 0);

/** A span with a name's legal form is reported if it has this share of the best span's probability. */
const FULLER_SHARE = 0.3;

/** Of the likely spellings of one name, the first with the most letters. */
function fullest(mentions: Mention[]): Mention {
  const size = ({ text }: Mention) => text.replace(/[^\p{L}\d]/gu, "").length;
  return mentions
    .filter(({ probability }) => probability >= FULLER_SHARE * mentions[0].probability)
    .reduce((best, mention) => (size(mention) > size(best) ? mention : best));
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
    const places = placesOf(group).sort((a, b) => b.probability - a.probability);
    const [best, ...repeats] = places.map(({ probability }) => probability);
    const doubt = repeats.reduce((product, probability) => product * (1 - probability) ** REPEAT_WEIGHT, 1 - best);
    const mention = typeOf({ type }).isName ? fullest(group) : group[0];
    const here = group.filter(
      ({ page, start, end }) => page === mention.page && start < mention.end && mention.start < end,
    );
    const sameText = weightOf(here.filter(({ text }) => text === mention.text)) / weightOf(here) || 1;
    return { probability: 1 - doubt, mention, sameText, places };
  }).sort((a, b) => b.probability - a.probability);
}
