import { encodeWindows, type Windows, type WordTokenizer } from "@kie/bertgrid/encode";
import type { NamedArrays, Page } from "@kie/document";
import {
  checkBatch,
  encodeSpellings,
  encodeSurroundings,
  indices,
  joinLinks,
  matrix,
  type Spellings,
  type Surroundings,
  sizesOf,
} from "@kie/tagging/codec";
import { contextWords, featureCount, pageStructure, type Structure, wordFeatures } from "@kie/word-features";
import type { Settings } from "./settings.ts";

/** The network's inputs, of which it is given those that its settings use. Words are numbered through the batch. */
export interface Inputs<T> extends Windows<T>, Spellings<T>, Surroundings<T>, Record<string, T> {
  /** `[words, features]` */
  features: T;
  /** `[links]`: 1 + a context word, or 0, and the word that it is the context of. */
  contexts: T;
  contextOwners: T;
  /** `[words, 1]` */
  contextSizes: T;
  /** `[windows, length]`: the blocks' windows, as 1 + a word or 0, and their attention bias. */
  blockWords: T;
  blockBias: T;
  /** `[words]`: the one slot of those that each word is read from. */
  blockSlots: T;
}

/** Windows of words have no vocabulary, so they begin, end and are padded with no word at all. */
const NO_WORD = { open: 0, close: 0 };
const UNBOUNDED = { model_type: "bert", max_position_embeddings: Infinity, pad_token_id: 0 } as const;

function encodeContexts(structures: readonly Structure[], names: Settings["context"]): NamedArrays {
  const { data, shape } = joinLinks(structures.map((page) => names.map((name) => contextWords(page, name))));
  const sets = Array.from({ length: shape[0] }, (_, word) => {
    const found = [...data.subarray(word * names.length, (word + 1) * names.length)].filter(Boolean);
    return found.length > 0 ? found : [0];
  });
  return {
    contexts: indices(sets.flat()),
    contextOwners: indices(sets.flatMap((set, word) => set.map(() => word))),
    contextSizes: sizesOf(sets),
  };
}

function encodeBlocks(pages: readonly Page[], { windows }: Settings["blocks"]): NamedArrays {
  let word = 0;
  const sequences = pages.map(({ words }) => words.map(() => [++word]));
  const { ids, attentionBias, tokenSlots } = encodeWindows(sequences, NO_WORD, UNBOUNDED, windows);
  return { blockWords: ids, blockBias: attentionBias, blockSlots: tokenSlots };
}

/** @param hides draws whether a word is read as unknown */
export function encodePages(
  pages: readonly Page[],
  { settings, tokenizer }: { settings: Settings; tokenizer: WordTokenizer },
  hides: () => boolean = () => false,
): NamedArrays {
  checkBatch(pages);
  const texts = pages.flatMap(({ words }) => words.map(({ text }) => text));
  const hidden = texts.map(hides);
  const masked = (text: string): string => (settings.maskDigits ? text.replace(/\d+(?:[-.,/:']\d+)*/g, "0") : text);
  let word = 0;
  const tokens = pages.map(({ words }) =>
    words.map(({ text }) => (hidden[word++] ? [tokenizer.unknown] : tokenizer.tokenize(masked(text)))),
  );
  const structures = pages.map(pageStructure);
  const features = pages.flatMap((page, index) => wordFeatures(page, settings.features, structures[index]));
  return {
    ...encodeWindows(tokens, tokenizer, settings.encoder, settings.windows),
    ...encodeBlocks(pages, settings.blocks),
    ...(settings.context.length > 0 && encodeContexts(structures, settings.context)),
    ...(settings.spellings > 0 && encodeSpellings(texts, settings.spellings, (index) => hidden[index])),
    ...(settings.surroundings > 0 && encodeSurroundings(structures)),
    features: matrix(features, featureCount(settings.features), "float"),
  };
}
