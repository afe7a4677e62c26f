import type { TrainingRecipe } from "@kie/document";

export const recipe: TrainingRecipe = {
  datasets: { invoices: "a dataset of real invoices" },
  train: [
    { generator: "invoices", seed: 1, count: 21_000 },
    { dataset: "invoices", repeats: 7 },
  ],
  drawn: [],
  validation: [{ dataset: "invoices" }, { generator: "invoices", seed: 2, count: 300 }],
  // One epoch. Each generated invoice is new, so nothing can be learnt by heart and dropout would only cost time.
  options: {
    method: "feature-tagger",
    preset: "quick",
    storage: "int8",
    settings: {
      encoder: { attention_probs_dropout_prob: 0, hidden_dropout_prob: 0 },
      dropout: 0,
      spellings: 16_384,
      blocks: { count: 3, width: 128, heads: 2, inner: 256, windows: { size: 510, overlap: 64 } },
      augmentation: { words: 0.08, features: 0.05 },
    },
    recipe: {
      epochs: 1,
      batchSize: 4,
      text: { learningRate: 4e-4, weightDecay: 0.01 },
      rest: { learningRate: 1.2e-3, weightDecay: 0.05 },
      schedule: { kind: "linear", warmUp: 0.03 },
      clipNorm: 10,
      bucket: true,
    },
  },
};
