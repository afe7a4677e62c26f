import { readFile } from "node:fs/promises";
import { fold } from "@kie/document";
import { pretrainedFile, readSafetensors } from "@kie/nn/node";
import { hashOfPiece, piecesOf } from "../tokens.ts";
import { dot, principalAxes } from "./principal-axes.ts";

/** Pretrained vectors of `PIECE_WIDTH`, by their piece's hash. Those of a word and its translations lie close. */
export type Pieces = Map<number, Float32Array>;

export const PIECE_WIDTH = 96;

const ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2@e8f8c211226b894fcb81acc59f3b34ba3efd5f42";
const TABLE = "embeddings.word_embeddings.weight";
/** In the scripts of the wordings: a word's start or three letters, or a Chinese character, which is a token. */
const USABLE = /^(?:▁[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}]{2,}|[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}]{3,}|▁\p{sc=Han})$/u;
/** The commonest are kept. */
const KEPT = 90_000;

/**
 * The encoder's own vectors for its vocabulary, without any of its layers.
 *
 * @param tokens the vectors are cut down to the directions in which those of these tokens differ most
 */
export async function loadPieces(tokens: Iterable<string>): Promise<Pieces> {
  const tokenizer = JSON.parse(await readFile(await pretrainedFile(ENCODER, "tokenizer.json"), "utf8"));
  const { data, shape } = (await readSafetensors(await pretrainedFile(ENCODER, "model.safetensors"))).arrays[TABLE];
  const [, width] = shape;
  const full: Pieces = new Map();
  // The vocabulary is in falling order of use, so of pieces that fold alike the commonest stands for all.
  for (const [row, [text]] of (tokenizer.model.vocab as [string][]).entries()) {
    const piece = fold(text).replace(/^(?=\p{sc=Han})/u, "▁");
    if (full.size === KEPT || !USABLE.test(piece) || full.has(hashOfPiece(piece))) continue;
    full.set(hashOfPiece(piece), (data as Float32Array).subarray(row * width, (row + 1) * width));
  }
  const used = new Set([...tokens].flatMap((token) => piecesOf(token, (hash) => full.has(hash)).slice(0, 1)));
  const { mean, axes } = principalAxes(
    Array.from(used, (hash) => full.get(hash) as Float32Array),
    PIECE_WIDTH,
  );
  const offsets = axes.map((axis) => dot(axis, mean));
  return new Map(
    Array.from(full, ([hash, vector]) => [
      hash,
      Float32Array.from(axes, (axis, at) => dot(axis, vector) - offsets[at]),
    ]),
  );
}
