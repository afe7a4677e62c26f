/** Each a folder, or a Hugging Face name that may end in `@revision`. */
export interface EncoderSource {
  encoder: string;
  /** Where the tokenizer comes from, if not from `encoder`. */
  tokenizer?: string;
}

const BASE = "google-bert/bert-base-uncased@86b5e0934494bd15c9632b12f734a8a67f723594";

/** The English, uncased encoders that the presets start from. */
export const ENCODERS = {
  /** 2 layers of 128. It has BERT-base's vocabulary, but no tokenizer.json of its own. */
  tiny: { encoder: "google/bert_uncased_L-2_H-128_A-2@30b0a37ccaaa32f332884b96992754e246e48c5f", tokenizer: BASE },
  /** 6 layers of 384. */
  mini: { encoder: "sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41" },
  /** 12 layers of 768. */
  base: { encoder: BASE },
} satisfies Record<string, EncoderSource>;
