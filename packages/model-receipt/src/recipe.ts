import type { TrainingRecipe } from "@kie/document";

export const recipe: TrainingRecipe = {
  datasets: { sroie: "the SROIE data set" },
  train: [
    { dataset: "sroie", repeats: 9 },
    { dataset: "sroie", repeats: 4, ocr: true },
    // Pictures cost time and memory, so only some have one.
    { generator: "receipts", seed: 1, count: 11_500, pictured: 4000 },
  ],
  drawn: [],
  // Confidence must hold for what users bring, so two of the three parts come through real OCR.
  validation: [
    { dataset: "sroie" },
    { dataset: "sroie", ocr: true },
    { generator: "receipts", seed: 2, count: 160, ocr: true },
  ],
  // One epoch, since the data repeats the real receipts itself.
  options: {
    method: "vibertgrid-bilstm-crf",
    preset: "quick",
    epochs: 1,
    storage: "int8",
    settings: {
      features: ["textual", "layout", "pattern", "amounts", "phrase", "totals", "dates", "isTitle"],
      spellings: 8192,
      surroundings: { layers: 2, message: 48 },
    },
  },
};
