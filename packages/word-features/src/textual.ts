import type { FeatureGroup } from "./feature.ts";

const KINDS = [/\p{N}/gu, /\p{Lu}/gu, /\p{Ll}/gu, /\p{P}/gu];
const EDGES = [/:$/, /,$/, /\.$/, /^\(/, /\)$/];

/** A word's length, the shares of its digits, capitals, small letters and punctuation, and what it starts or ends in. */
export const textual: FeatureGroup = {
  size: 1 + KINDS.length + EDGES.length,
  compute: (words) =>
    words.map(({ text }) => [
      Math.min(text.length, 24) / 12,
      ...KINDS.map((kind) => (text.match(kind)?.length ?? 0) / Math.max(1, text.length)),
      ...EDGES.map((edge) => edge.test(text)),
    ]),
};
