import { FEATURE_NAMES } from "@kie/word-features";
import { z } from "zod";

const count = z.int().positive();
const share = z.number().min(0).lt(1);
const table = z.object({ rows: count, width: count });
/** For each kind of position, the distances at which a pair of a head's channels has turned once. */
const wavelengths = z.array(z.number().positive());

/** Everything that decides the network, its inputs and its loss. A model folder stores it. */
export const settingsShape = z
  .object({
    /** The hashed table of whole words and their runs of four characters. */
    spellings: table,
    /** That of a word's pattern, its first characters and its last. */
    affixes: table,
    features: z.array(z.enum(FEATURE_NAMES)),
    /** `window` is the most words that attend to each other. */
    blocks: z.object({ count, heads: count, headWidth: count.multipleOf(2), inner: count, window: count }),
    /** `order` is in words, and the rest in heights of the text. */
    wavelengths: z.object({ order: wavelengths, middle: wavelengths, left: wavelengths, right: wavelengths }),
    /** Before each of the first `count` blocks, a word's vector is mixed with its neighbours' messages of this width. */
    surroundings: z.object({ count: z.int().nonnegative(), message: count }),
    dropout: share,
    /** In training, the mean share of a page's words whose letters are scrambled, and that of features which are dropped. */
    augmentation: z.object({ words: share, features: share }),
  })
  .refine(({ blocks, wavelengths }) => 2 * Object.values(wavelengths).flat().length <= blocks.headWidth, {
    path: ["wavelengths"],
    message: "each takes two of a head's channels, and there are too few",
  });

export type Settings = z.infer<typeof settingsShape>;
