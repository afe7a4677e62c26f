import { LABELS, type Label } from "../labels.ts";
import { affine, embed, forward, type Layers, SHAPES, WIDTH } from "../network.ts";
import { descend } from "./descend.ts";
import type { Random } from "./examples.ts";
import { PIECE_WIDTH } from "./pieces.ts";

/** A token's row in the table, or -1, and how likely it is to be hidden. */
export interface Feature {
  row: number;
  rarity: number;
}

export interface Token {
  features: Feature[];
  /** How many pretrained pieces it has, and the sum of their vectors: `[PIECE_WIDTH]`. */
  pieces: number;
  sum: Float32Array;
}

export interface Learner extends Layers {
  /** `[features, WIDTH]` */
  table: Float32Array;
  /** What a piece with this pretrained vector adds to its token's: `[WIDTH]`. */
  project(vector: Float32Array): number[];
  /**
   * One step on a text that has one of `labels`, at a share of the full rate.
   *
   * @returns the probability that it gave to those labels
   */
  learn(text: Token[], labels: Label[], share: number): number;
}

const RATES = { layers: 0.012, table: 0.15, projection: 0.0005 };
/** Pulls a vector towards zero whenever it is used, so that only a word that keeps mattering says anything. */
const DECAY = 0.0005;
const DROPOUT = { features: 0.15, filters: 0.1, pieces: 0.1, spelling: 0.1 };
/** A text of up to this many tokens would say nothing with one of them hidden. */
const SHORT = 3;
/** Keeps scores from growing without bound on wordings that are already right. */
const SMOOTHING = 0.002;
/** Most texts are right with this probability already, and a step on them only costs time. */
const KNOWN = 0.995;

export function createLearner(features: number, random: Random): Learner {
  const [filters, hidden, output] = Object.values(SHAPES).map(([rows, columns]) =>
    new Float32Array(rows * columns).map((_, at) =>
      (at + 1) % columns ? (2 * random() - 1) * Math.sqrt(6 / columns) : 0.05,
    ),
  );
  const layers = { filters, hidden, output };
  // A vector starts at zero, so a rare feature says little, and an unknown one nothing.
  const table = new Float32Array(features * WIDTH);
  // Its biases stay at zero.
  const projection = new Float32Array(WIDTH * (PIECE_WIDTH + 1));
  const project = (vector: Float32Array): number[] =>
    Array.from({ length: WIDTH }, (_, row) => affine(projection, row, vector, 0, PIECE_WIDTH));
  const isDropped = (): boolean => random() < DROPOUT.filters;

  function learn(text: Token[], labels: Label[], share: number): number {
    const hasPieces = text.map(({ pieces }) => pieces > 0 && random() >= DROPOUT.pieces);
    const tokens = text.map(({ features, pieces }, index) => {
      // With its spelling hidden, a word is known only by its meaning, as its translations and synonyms are.
      const isUnspelt = hasPieces[index] && text.length > SHORT && random() < DROPOUT.spelling;
      const luck = isUnspelt ? 0 : text.length > SHORT ? 1.5 * random() : 1;
      const rows = features.map(({ row, rarity }, at) =>
        luck < rarity || (at > 0 && random() < DROPOUT.features) ? -1 : row,
      );
      for (let piece = 0; piece < pieces; piece++) rows.push(-1);
      return rows;
    });
    const vectors = embed(tokens, table);
    for (const [index, { sum }] of text.entries()) {
      const [first, part] = [(index + 1) * WIDTH, 1 / Math.sqrt(tokens[index].length)];
      for (let row = 0; hasPieces[index] && row < WIDTH; row++) {
        vectors[first + row] += part * affine(projection, row, sum, 0, PIECE_WIDTH);
      }
    }
    const pass = forward(layers, vectors, isDropped);
    const allowed = LABELS.map((label, at) => (labels.includes(label) ? pass.probabilities[at] + 1e-9 : 0));
    const likelihood = allowed.reduce((sum, one) => sum + one);
    if (likelihood > KNOWN) return likelihood;
    const target = allowed.map((one) => SMOOTHING / LABELS.length + ((1 - SMOOTHING) * one) / likelihood);
    const gradient = descend(layers, vectors, pass, target, RATES.layers * share);
    for (const [index, rows] of tokens.entries()) {
      const [first, rate] = [(index + 1) * WIDTH, (RATES.table * share) / Math.sqrt(rows.length)];
      for (const row of rows) {
        for (let at = 0; row >= 0 && at < WIDTH; at++) {
          table[row * WIDTH + at] -= rate * (gradient[first + at] + DECAY * table[row * WIDTH + at]);
        }
      }
      const { sum } = text[index];
      for (let row = 0; hasPieces[index] && row < WIDTH; row++) {
        const step = (RATES.projection / RATES.table) * rate * gradient[first + row];
        if (step === 0) continue;
        for (let at = 0; at < PIECE_WIDTH; at++) projection[row * (PIECE_WIDTH + 1) + at] -= step * sum[at];
      }
    }
    return likelihood;
  }
  return { ...layers, table, project, learn };
}
