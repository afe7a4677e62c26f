export type { Chain } from "./chain.ts";
export { bioConstraints, type Constraints } from "./constraints.ts";
export { ImpossiblePathError } from "./impossible-path-error.ts";
export { logPartition, marginals } from "./marginals.ts";
export { pathSpans, type Scheme, type Span } from "./scheme.ts";
export { type LikelySpan, likelySpans, spanProbabilities } from "./span-probabilities.ts";
export { type BestPath, viterbi } from "./viterbi.ts";
