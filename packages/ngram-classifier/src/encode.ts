import type { NamedArrays, Page } from "@kie/document";
import { indices, matrix, sizesOf } from "@kie/tagging/codec";
import { type ContextName, contextWords, featureCount, type Structure, wordFeatures } from "@kie/word-features";
import { encodeWords } from "./encode-words.ts";
import type { Ngram } from "./ngrams.ts";
import type { Settings } from "./settings.ts";

/** A page, and those of its n-grams that are to be classified. */
export interface Sample {
  page: Page;
  structure: Structure;
  ngrams: Ngram[];
}

/** An n-gram's length is told up to this. */
export const LENGTHS = 6;

export const isSequence = (name: ContextName): boolean => name !== "upperLine" && name !== "lowerLine";

/** Numbers things in the order that they are first met. */
function numbering<T>(): { of(item: T): number; all: Map<T, number> } {
  const all = new Map<T, number>();
  return { all, of: (item) => all.get(item) ?? all.set(item, all.size).size - 1 };
}

/**
 * The network's inputs. Each distinct text is encoded once, and each word's context once, however many n-grams share it.
 *
 * - `members` and `owners`, `[words of all n-grams]`, `sizes`, `[n-grams, 1]`, and `first` and `last`, `[n-grams]`, give
 *   each n-gram's texts.
 * - `features`, `[ends, features]`, has a row for each word that begins or ends an n-gram, which `firstEnd` and
 *   `lastEnd` name.
 * - For each context, `NAME` and `NAMEReversed`, `[steps, ends]`, hold 1 + the texts on that side, or 0.
 */
export function encodeSamples(
  samples: readonly Sample[],
  settings: Settings,
  hides: () => boolean = () => false,
): NamedArrays {
  const texts = numbering<string>();
  const ends: { features: number[]; contexts: number[][] }[] = [];
  const ngrams = samples.flatMap(({ page, structure, ngrams }) => {
    const textOf = (word: number): number => texts.of(page.words[word].text);
    const features = wordFeatures(page, settings.features, structure);
    const links = settings.context.map((name) => contextWords(structure, name));
    const walk = (word: number, side: number): number[] => {
      let at = word;
      return Array.from({ length: isSequence(settings.context[side]) ? settings.lstm.words : 1 }, () => {
        at = links[side][at] ?? -1;
        return at < 0 ? 0 : 1 + textOf(at);
      });
    };
    const known = new Map<number, number>();
    const endOf = (word: number): number => {
      if (!known.has(word)) {
        known.set(
          word,
          ends.push({ features: features[word], contexts: links.map((_, side) => walk(word, side)) }) - 1,
        );
      }
      return known.get(word) as number;
    };
    return ngrams.map(({ start, end }) => ({
      texts: Array.from({ length: end - start }, (_, index) => textOf(start + index)),
      firstEnd: endOf(start),
      lastEnd: endOf(end - 1),
    }));
  });

  const contexts = settings.context.flatMap((name, side) => {
    const steps = ends[0].contexts[side].map((_, step) => ends.map(({ contexts }) => contexts[side][step]));
    const count = steps.length;
    return [
      [name, matrix(steps, ends.length, "int")],
      [`${name}Reversed`, matrix(steps.toReversed(), ends.length, "int")],
      ...(isSequence(name) ? [["finalSlots", indices(ends.map((_, end) => (count - 1) * ends.length + end))]] : []),
    ];
  });
  const lengths = ngrams.map(({ texts }) => Array.from({ length: LENGTHS }, (_, at) => Number(texts.length > at + 1)));
  const features = ends.map((end) => end.features);
  return {
    ...Object.fromEntries(contexts),
    ...encodeWords([...texts.all.keys()], settings.characters.length, hides),
    members: indices(ngrams.flatMap(({ texts }) => texts)),
    owners: indices(ngrams.flatMap(({ texts }, ngram) => texts.map(() => ngram))),
    sizes: sizesOf(ngrams.map(({ texts }) => texts)),
    first: indices(ngrams.map(({ texts }) => texts[0])),
    last: indices(ngrams.map(({ texts }) => texts[texts.length - 1])),
    firstEnd: indices(ngrams.map(({ firstEnd }) => firstEnd)),
    lastEnd: indices(ngrams.map(({ lastEnd }) => lastEnd)),
    lengths: matrix(lengths, LENGTHS, "float"),
    features: matrix(features, featureCount(settings.features), "float"),
  };
}
