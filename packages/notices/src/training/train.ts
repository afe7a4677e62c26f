import { memoized } from "@kie/document";
import type { Label } from "../labels.ts";
import { WIDTH } from "../network.ts";
import { featuresOf, piecesOf, tokensOf } from "../tokens.ts";
import type { Weights } from "../weights.ts";
import { pick, type Random } from "./examples.ts";
import { createLearner, type Learner, type Token } from "./learner.ts";
import { PIECE_WIDTH, type Pieces } from "./pieces.ts";

export interface Example {
  text: string;
  /** It has one of these. */
  labels: Label[];
}

const NETWORKS = 3;
/** The share of steps that go back to a text which was got wrong, and how many such are kept. */
const REPLAY = { share: 0.1, texts: 3000 };
/** Those that moved furthest are kept. */
const KEPT_FEATURES = 45_000;
const REMEMBERED = 200_000;

/** Each piece's projection becomes a row like any other, so the pretrained vectors are not needed again. */
function quantise(rows: Map<number, number>, pieces: Pieces, learners: Learner[]): Weights {
  const sizeOf = (vectors: number[][]): number => Math.hypot(...vectors.flat());
  const learnt = Array.from(rows, ([hash, row]) => {
    const vectors = learners.map(({ table }) => [...table.subarray(row * WIDTH, (row + 1) * WIDTH)]);
    return { hash, vectors, size: sizeOf(vectors) };
  })
    .filter(({ hash }) => !pieces.has(hash))
    .sort((a, b) => b.size - a.size)
    .slice(0, KEPT_FEATURES);
  const projected = Array.from(pieces, ([hash, vector]) => ({
    hash,
    vectors: learners.map(({ project }) => project(vector)),
  }));
  const kept = [...learnt, ...projected].sort((a, b) => a.hash - b.hash);
  const networks = learners.map((learner, index) => {
    const values = kept.flatMap(({ vectors }) => vectors[index]);
    const scale = values.reduce((most, value) => Math.max(most, Math.abs(value)), 0) / 127;
    return { ...learner, scale, table: Int8Array.from(values, (value) => Math.round(value / scale)) };
  });
  return { hashes: Uint32Array.from(kept, ({ hash }) => hash), networks };
}

/**
 * Learns from `steps` texts, one at a time, at a rate that falls to nothing. A feature is hidden the more often, the
 * fewer wordings have it, so that the networks learn how little they know of a new wording.
 *
 * @param counts each feature to learn, with the number of wordings that have it
 */
export function train(
  counts: Map<number, number>,
  pieces: Pieces,
  draw: () => Example,
  steps: number,
  random: Random,
): Weights {
  const learners = Array.from({ length: NETWORKS }, () => createLearner(counts.size, random));
  const rows = new Map(Array.from(counts.keys(), (hash, row) => [hash, row]));
  const tokenOf = (token: string): Token => {
    const vectors = piecesOf(token, (hash) => pieces.has(hash)).map((hash) => pieces.get(hash) as Float32Array);
    const sum = new Float32Array(PIECE_WIDTH);
    for (const vector of vectors) for (let at = 0; at < PIECE_WIDTH; at++) sum[at] += vector[at];
    const features = featuresOf(token).map((hash) => ({
      row: rows.get(hash) ?? -1,
      rarity: 1 / (2 + (counts.get(hash) ?? 0)),
    }));
    return { features, pieces: vectors.length, sum };
  };
  // Made-up names never end, so what is remembered is forgotten now and then.
  const known = new Map<string, Token>();
  const remembered = memoized(tokenOf, known);
  const mistaken: Example[] = [];
  for (let step = 0, mistakes = 0; step < steps; step++) {
    if (known.size > REMEMBERED) known.clear();
    const isReplay = mistaken.length > 0 && random() < REPLAY.share;
    const example = isReplay ? pick(mistaken, random) : draw();
    const text = tokensOf(example.text).map(remembered);
    const least = Math.min(...learners.map(({ learn }) => learn(text, example.labels, 1 - step / steps)));
    if (!isReplay && least < 0.5) mistaken[mistakes++ % REPLAY.texts] = example;
  }
  return quantise(rows, pieces, learners);
}
