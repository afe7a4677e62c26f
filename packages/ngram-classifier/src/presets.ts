import type { PresetName } from "@kie/tagging";
import { CONTEXT_NAMES, FEATURE_NAMES, HAMDI_FEATURES } from "@kie/word-features";
import type { Settings } from "./settings.ts";

/** Nothing is pretrained, so a preset has no sources. */
export interface Preset {
  settings: Settings;
}

const paper: Preset = {
  settings: {
    longest: 4,
    phrases: false,
    characters: { length: 16, embedding: 16, filters: 64 },
    context: [...CONTEXT_NAMES],
    lstm: { words: 4, units: 32 },
    features: HAMDI_FEATURES,
    hidden: [600, 600],
    dropout: 0.2,
    negatives: { random: 5, alike: 0 },
    augmentation: { words: 0 },
  },
};

const quick: Preset = {
  settings: {
    ...paper.settings,
    phrases: true,
    features: FEATURE_NAMES,
    negatives: { random: 5, alike: 8 },
    augmentation: { words: 0.1 },
  },
};

export const PRESETS: Record<PresetName, Preset> = { quick, small: quick, paper };
