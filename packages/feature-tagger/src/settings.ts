import { encoderConfigShape } from "@kie/bertgrid/encode";
import { TAG_SCHEMES } from "@kie/tagging/codec";
import { CONTEXT_NAMES, FEATURE_NAMES } from "@kie/word-features";
import { z } from "zod";

const count = z.int().positive();
const share = z.number().min(0).lt(1);
const windows = z.object({ size: count, overlap: z.int().nonnegative() });

/** Everything that decides the network, its inputs and its loss. A model folder stores it. */
export const settingsShape = z.object({
  encoder: encoderConfigShape,
  freezeVocabulary: z.boolean(),
  /** Of the encoder, in tokens. */
  windows,
  /** The encoder reads each run of digits as one zero, which halves its tokens and keeps it from learning values. */
  maskDigits: z.boolean(),
  /** The words whose embeddings are averaged into the context vector. */
  context: z.array(z.enum(CONTEXT_NAMES)),
  features: z.array(z.enum(FEATURE_NAMES)),
  /** Rows of the table that holds word patterns and spellings, or 0 for neither. */
  spellings: z.int().nonnegative(),
  /** The transformer blocks after the encoder, whose windows are counted in words. */
  blocks: z.object({ count, width: count, heads: count, inner: count, windows }),
  /** Before each block, words hear what stands around them through messages of this width. 0 leaves that out. */
  surroundings: z.int().nonnegative(),
  dropout: share,
  tags: z.enum(TAG_SCHEMES),
  /** In training, the share of words that are read as unknown, and of features that are dropped. */
  augmentation: z.object({ words: share, features: share }),
});

export type Settings = z.infer<typeof settingsShape>;
