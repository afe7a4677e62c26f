import { likelySpans } from "@kie/crf/decode";
import type { Candidate, Document, NamedArrays } from "@kie/document";
import type { Design } from "./codec.ts";

const MIN_PROBABILITY = 0.005;

/** The linear head has no transitions, which makes it a CRF whose words are independent. */
export function decodeSpans(
  outputs: NamedArrays,
  { pages }: Document,
  { fields, tags, settings }: Design,
): Candidate[] {
  const transitions = outputs.transitions?.data ?? new Float32Array(tags.count ** 2);
  let offset = 0;
  return pages.flatMap(({ words }, page) => {
    const emissions = outputs.emissions.data.subarray(offset, offset + words.length * tags.count);
    offset += emissions.length;
    const chain = { emissions, transitions, tags: tags.count, constraints: tags.constraints };
    return likelySpans(chain, { scheme: tags.scheme, minProbability: MIN_PROBABILITY })
      .filter(({ best }) => best || !settings.viterbiOnly)
      .map(({ field, start, end, probability }) => ({ field: fields[field], page, start, end, probability }));
  });
}
