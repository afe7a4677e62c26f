import { CONTEXT_NAMES, FEATURE_NAMES } from "@kie/word-features";
import { z } from "zod";

const count = z.int().positive();
const share = z.number().min(0).lt(1);

/** Everything that decides the network, its inputs and its loss. A model folder stores it. */
export const settingsShape = z.object({
  /** Words in the longest n-gram. */
  longest: count.max(16),
  /** Whole phrases are n-grams too, however long. */
  phrases: z.boolean(),
  /** The CNN over a word's characters and its pattern. */
  characters: z.object({ length: count.max(64), embedding: count, filters: count }),
  /** The sides that are read by a BiLSTM each, or as one word if they are `upperLine` and `lowerLine`. */
  context: z.array(z.enum(CONTEXT_NAMES)),
  /** Words on each side, and units in each direction. */
  lstm: z.object({ words: count.max(32), units: count }),
  features: z.array(z.enum(FEATURE_NAMES)),
  /** The combiner's layers. */
  hidden: z.array(count).min(1),
  dropout: share,
  /** Counter-examples for each labelled span: those drawn from all n-grams, and those from the ones that resemble it. */
  negatives: z.object({ random: count, alike: z.int().nonnegative() }),
  /** In training, the share of words that are read as their pattern alone. */
  augmentation: z.object({ words: share }),
});

export type Settings = z.infer<typeof settingsShape>;
