import type { TrainingRecipe } from "@kie/document";

const OF_CORD = {
  "menu.nm": "items.description",
  "menu.cnt": "items.quantity",
  "menu.unitprice": "items.unitPrice",
  "menu.price": "items.amount",
  "sub_total.subtotal_price": "subtotal",
  "sub_total.discount_price": "discount",
  "sub_total.service_price": "surcharge",
  "sub_total.tax_price": "tax",
  "total.total_price": "total",
  "total.cashprice": "paid",
  "total.creditcardprice": "paid",
  "total.emoneyprice": "paid",
  "total.changeprice": "change",
};

const OF_INVOICES = { supplierName: "company", docDate: "date", totAmt: "total", taxAmt: "tax" };

export const recipe: TrainingRecipe = {
  datasets: {
    sroie: "the SROIE data set",
    "my-receipts": "a clone of JensWalter/my-receipts",
    "open-books": "a folder with clones of the open books that calibrate the confidence",
    softmatic: "a clone of softmatic/vision-data",
    cord: "a clone of chongzhangFDU/Token-Path-Prediction-Datasets",
  },
  train: [
    { dataset: "sroie", repeats: 2 },
    { dataset: "my-receipts", type: "receipt", heldOut: 0.2, words: "layer", repeats: 2 },
    { dataset: "softmatic", heldOut: 0 },
    { dataset: "cord", heldOut: 0, rename: OF_CORD },
  ],
  drawn: [
    { generator: "receipt-templates", pages: 12 },
    { generator: "receipts", pages: 12 },
  ],
  // Confidence must hold for what users bring, so most of these come through real OCR.
  validation: [
    { dataset: "sroie" },
    { dataset: "sroie", words: "ocr" },
    { dataset: "my-receipts", type: "receipt", heldOut: 0.2 },
    // No licence is stated for them, so they are never learnt from.
    { dataset: "open-books", type: "receipt", heldOut: 1, rename: OF_INVOICES },
    // For the fields that no real document has labels of.
    { generator: "receipts", seed: 2, count: 80 },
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
      epochs: 7,
      batchSize: 8,
      text: { learningRate: 6e-3, weightDecay: 0.02 },
      rest: { learningRate: 1e-3, weightDecay: 0.05 },
      schedule: { kind: "linear", warmUp: 0.04 },
      clipNorm: 10,
      bucket: false,
    },
  },
};
