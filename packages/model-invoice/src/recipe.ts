import type { TrainingRecipe } from "@kie/document";

/** A receipt's `company` is the name over the door, and often not the legal one. */
const OF_RECEIPTS = {
  date: "docDate",
  total: "totAmt",
  tax: "taxAmt",
};

export const recipe: TrainingRecipe = {
  datasets: {
    invoices: "a dataset of real invoices",
    "my-receipts": "a clone of JensWalter/my-receipts",
    "open-books": "a folder with clones of the open books that calibrate the confidence",
  },
  train: [
    { dataset: "invoices" },
    { dataset: "my-receipts", type: "invoice", heldOut: 0.2, words: "layer", repeats: 2 },
    { dataset: "my-receipts", type: "receipt", heldOut: 0.2, words: "layer", rename: OF_RECEIPTS },
  ],
  drawn: [
    { generator: "invoice-templates", pages: 17 },
    { generator: "invoices", pages: 11 },
  ],
  validation: [
    // No licence is stated for them, so they are never learnt from.
    { dataset: "open-books", type: "invoice", heldOut: 1 },
    { dataset: "my-receipts", type: "invoice", heldOut: 0.2 },
    { dataset: "invoices" },
    // For the fields that no real document has labels of.
    { generator: "invoices", seed: 2, count: 80 },
  ],
  options: {
    method: "layout-tagger",
    preset: "small",
    storage: "int8",
    settings: {
      spellings: { rows: 2 ** 16, width: 64 },
      blocks: { count: 4, heads: 4, headWidth: 48, inner: 512, window: 768 },
      // Few pages are met twice, so there is little to overfit.
      dropout: 0,
    },
    recipe: {
      epochs: 6,
      batchSize: 3,
      text: { learningRate: 6e-3, weightDecay: 0.02 },
      rest: { learningRate: 1e-3, weightDecay: 0.05 },
      schedule: { kind: "linear", warmUp: 0.07 },
      clipNorm: 10,
      bucket: false,
    },
  },
};
