import type { PresetName } from "@kie/tagging/codec";
import { FEATURE_NAMES } from "@kie/word-features";
import type { Settings } from "./settings.ts";

const small: Settings = {
  spellings: { rows: 2 ** 17, width: 64 },
  affixes: { rows: 2 ** 14, width: 16 },
  features: FEATURE_NAMES,
  blocks: { count: 6, heads: 4, headWidth: 64, inner: 768, window: 768 },
  wavelengths: {
    order: [3, 6, 14, 40, 120, 500],
    middle: [3, 6, 12, 24, 48, 100, 200, 400],
    left: [4, 12, 36, 100, 300],
    right: [4, 12, 36, 100, 300],
  },
  surroundings: { count: 4, message: 48 },
  dropout: 0.1,
  augmentation: { words: 0.1, features: 0.05 },
};

const quick: Settings = {
  ...small,
  spellings: { rows: 2 ** 14, width: 64 },
  blocks: { ...small.blocks, count: 3, heads: 2, inner: 256 },
  surroundings: { count: 3, message: 48 },
};

/** The method is from no paper, so that preset is the largest. */
export const PRESETS: Record<PresetName, { settings: Settings }> = {
  quick: { settings: quick },
  small: { settings: small },
  paper: { settings: small },
};
