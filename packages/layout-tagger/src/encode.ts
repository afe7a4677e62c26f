import type { NamedArrays, Page } from "@kie/document";
import {
  checkBatch,
  encodeSpellings,
  encodeSurroundings,
  matrix,
  type Spellings,
  type Surroundings,
} from "@kie/tagging/codec";
import { featureCount, pageStructure, wordFeatures } from "@kie/word-features";
import { encodeAffixes } from "./encode-affixes.ts";
import { encodePacking, type WordPacking } from "./encode-packing.ts";
import { encodeRotations, type Rotations } from "./encode-rotations.ts";
import { ECHOES, findEchoes } from "./find-echoes.ts";
import { scrambleWords } from "./scramble.ts";
import type { Settings } from "./settings.ts";

/** The network's inputs. Words are numbered through the batch. */
export interface Inputs<T> extends Spellings<T>, Surroundings<T>, Rotations<T>, WordPacking<T>, Record<string, T> {
  /** `[words, AFFIXES]` */
  affixes: T;
  /** `[words, featureWidth]` */
  features: T;
}

export const featureWidth = ({ features }: Settings): number => featureCount(features) + ECHOES;

/** @param random draws the augmentation, in training */
export function encodePages(pages: readonly Page[], settings: Settings, random?: () => number): NamedArrays {
  checkBatch(pages);
  const texts = pages.flatMap((page) =>
    random ? scrambleWords(page, settings.augmentation.words, random) : page.words.map(({ text }) => text),
  );
  const structures = pages.map(pageStructure);
  const features = pages.flatMap((page, index) => {
    const echoes = findEchoes(page.words);
    return wordFeatures(page, settings.features, structures[index]).map((row, word) => row.concat(echoes[word]));
  });
  return {
    ...encodeSpellings(texts, settings.spellings.rows),
    ...(settings.surroundings.count > 0 && encodeSurroundings(structures)),
    ...encodeRotations(structures, settings),
    ...encodePacking(
      pages.map(({ words }) => words.length),
      settings.blocks.window,
    ),
    affixes: encodeAffixes(texts, settings.affixes.rows),
    features: matrix(features, featureWidth(settings), "float"),
  };
}
