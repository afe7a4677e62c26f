import { ENCODERS, type EncoderSource, loadEncoder, type TokenizerFiles } from "@kie/bertgrid";
import type { NamedArrays } from "@kie/document";
import type { PresetName } from "@kie/tagging";
import { CONTEXT_NAMES, FEATURE_NAMES, HAMDI_FEATURES } from "@kie/word-features";
import type { Settings } from "./settings.ts";

export interface Preset {
  sources: EncoderSource;
  /** `encoder` overrides the pretrained encoder's own configuration. */
  settings: Omit<Settings, "encoder"> & { encoder?: Partial<Settings["encoder"]> };
}

const paper: Preset = {
  sources: { encoder: "FacebookAI/xlm-roberta-base@e73636d4f797dec63c3081bb6ed5c7b0bb3f2089" },
  settings: {
    freezeVocabulary: false,
    windows: { size: 510, overlap: 0 },
    maskDigits: false,
    context: [...CONTEXT_NAMES],
    features: HAMDI_FEATURES,
    spellings: 8192,
    blocks: { count: 2, width: 768, heads: 12, inner: 3072, windows: { size: 510, overlap: 0 } },
    surroundings: 0,
    dropout: 0.1,
    tags: "bio",
    augmentation: { words: 0, features: 0 },
  },
};

const quick: Preset = {
  sources: ENCODERS.tiny,
  settings: {
    ...paper.settings,
    encoder: { attention_probs_dropout_prob: 0 },
    freezeVocabulary: true,
    windows: { size: 94, overlap: 8 },
    maskDigits: true,
    features: FEATURE_NAMES,
    blocks: { count: 2, width: 128, heads: 2, inner: 256, windows: { size: 510, overlap: 64 } },
    surroundings: 48,
    tags: "separate",
    augmentation: { words: 0.1, features: 0.1 },
  },
};

const small: Preset = {
  sources: ENCODERS.mini,
  settings: { ...quick.settings, blocks: { ...quick.settings.blocks, width: 256, heads: 4, inner: 512 } },
};

export const PRESETS: Record<PresetName, Preset> = { quick, small, paper };

/** Completes a preset from its encoder, which is downloaded unless it is a folder. */
export async function loadPreset({
  sources,
  settings,
}: Preset): Promise<{ settings: Settings; tokenizer: TokenizerFiles; pretrained(): Promise<NamedArrays> }> {
  const { config, tokenizer, values } = await loadEncoder(sources, settings.encoder);
  return { settings: { ...settings, encoder: config }, tokenizer, pretrained: values };
}
