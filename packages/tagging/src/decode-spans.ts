import { likelySpans } from "@kie/crf/decode";
import type { Candidate, Document, NamedArrays } from "@kie/document";
import type { TagSet } from "./tags.ts";

/** Spans less likely than this are no candidates. */
export const MIN_PROBABILITY = 0.005;

/**
 * Each page's likely spans, from `emissions` and `transitions`. Without the latter, words are independent.
 *
 * @param bestOnly leaves out the rivals of the best path's spans
 */
export function decodeSpans(outputs: NamedArrays, { pages }: Document, tags: TagSet, bestOnly = false): Candidate[] {
  const { count, chains, constraints, scheme } = tags;
  const transitions = outputs.transitions?.data ?? new Float32Array(count ** 2);
  const scores = outputs.emissions.data;
  let passed = 0;
  return pages.flatMap(({ words }, page) => {
    const first = passed;
    passed += words.length;
    return chains.flatMap((fields, chain) => {
      const emissions = new Float32Array(words.length * count);
      for (let word = 0; word < words.length; word++) {
        const row = (first + word) * chains.length + chain;
        for (let tag = 0; tag < count; tag++) emissions[word * count + tag] = scores[row * count + tag];
      }
      return likelySpans(
        { emissions, transitions, tags: count, constraints },
        { scheme, minProbability: MIN_PROBABILITY },
      )
        .filter(({ best }) => best || !bestOnly)
        .map(({ field, start, end, probability, best }) => ({
          field: fields[field],
          page,
          start,
          end,
          probability,
          best,
        }));
    });
  });
}
