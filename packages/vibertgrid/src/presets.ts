import { RESNET_18, RESNET_34 } from "@kie/backbone-fpn";
import { FEATURE_NAMES } from "@kie/word-features";
import type { PresetName, Settings } from "./settings.ts";

/** Pretrained parts, each a folder or a Hugging Face name. */
export interface Sources {
  encoder: string;
  /** Where the tokenizer comes from, if not from `encoder`. */
  tokenizer?: string;
  /** Without it, the ResNet starts at random. */
  resnet?: string;
}

export interface Preset {
  sources: Sources;
  /** `encoder` overrides the pretrained encoder's own configuration. With fewer layers, the first ones are kept. */
  settings: Omit<Settings, "encoder"> & { encoder?: Partial<Settings["encoder"]> };
}

const paper: Preset = {
  sources: {
    encoder: "google-bert/bert-base-uncased@86b5e0934494bd15c9632b12f734a8a67f723594",
    resnet: "timm/resnet34.a1_in1k@0e8757122c4c09b15fb9300c0fd09b3fe89e28bf",
  },
  settings: {
    freezeVocabulary: false,
    windows: { size: 510, overlap: 0 },
    resnet: RESNET_34,
    pyramid: 256,
    fused: 1024,
    lstm: 512,
    dropout: 0.1,
    roiSamples: 0,
    tags: "io",
    viterbiOnly: true,
    literalGrid: true,
    features: [],
    image: { fit: "page", trainingSizes: [320, 416, 512, 608, 704], size: 704, longest: 800 },
    augmentation: { words: 0, images: 0 },
    lossPerWord: false,
  },
};

const small: Preset = {
  sources: {
    encoder: "sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    resnet: "timm/resnet18.a1_in1k@491b427b45c94c7fb0e78b5474cc919aff584bbf",
  },
  settings: {
    ...paper.settings,
    resnet: RESNET_18,
    pyramid: 64,
    fused: 256,
    lstm: 128,
    literalGrid: false,
    viterbiOnly: false,
  },
};

const quick: Preset = {
  sources: {
    encoder: "google/bert_uncased_L-2_H-128_A-2@30b0a37ccaaa32f332884b96992754e246e48c5f",
    // That encoder has BERT-base's vocabulary, but no tokenizer.json of its own.
    tokenizer: paper.sources.encoder,
  },
  settings: {
    ...small.settings,
    encoder: { attention_probs_dropout_prob: 0 },
    freezeVocabulary: true,
    windows: { size: 254, overlap: 32 },
    resnet: { blocks: [1, 2, 1, 1], widths: [16, 48, 64, 96] },
    pyramid: 24,
    fused: 192,
    lstm: 96,
    dropout: 0.2,
    tags: "bio",
    features: FEATURE_NAMES,
    image: { fit: "text", trainingSizes: [7, 8, 9], size: 8, longest: 1024 },
    augmentation: { words: 0.05, images: 0.1 },
  },
};

export const PRESETS: Record<PresetName, Preset> = { quick, small, paper };
