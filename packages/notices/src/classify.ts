import { readFileSync } from "node:fs";
import { once } from "@kie/document";
import { LABELS, type Meaning } from "./labels.ts";
import { embed, forward } from "./network.ts";
import { featuresOf, piecesOf, tokensOf } from "./tokens.ts";
import { parseWeights, WEIGHTS_FILE, type Weights } from "./weights.ts";

const shipped = once(() => parseWeights(readFileSync(WEIGHTS_FILE)));

function rowOf(hashes: Uint32Array, hash: number): number {
  let [low, high] = [0, hashes.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (hashes[middle] < hash) low = middle + 1;
    else high = middle;
  }
  return hashes[low] === hash ? low : -1;
}

/** What one sentence, line or caption with its value states about its document. */
export function classify(text: string, { hashes, networks }: Weights = shipped()): Meaning {
  const isKnown = (hash: number): boolean => rowOf(hashes, hash) >= 0;
  const rows = tokensOf(text).map((token) =>
    [...featuresOf(token), ...piecesOf(token, isKnown)].map((hash) => rowOf(hashes, hash)),
  );
  const votes = networks.map((network) => forward(network, embed(rows, network.table, network.scale)).probabilities);
  const mean = (at: number): number => votes.reduce((sum, vote) => sum + vote[at], 0) / votes.length;
  return Object.fromEntries(LABELS.map((label, at) => [label, mean(at)])) as Meaning;
}
