export type { BatchOptions, Values } from "./batch.ts";
export * from "./decode.ts";
export { marginalsBatch, viterbiBatch } from "./decode-batch.ts";
export { type LikelihoodOptions, logLikelihood } from "./log-likelihood.ts";
