import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { encoderConfigShape, textEncoder } from "@kie/bertgrid";
import { createParameters, Weights } from "@kie/nn";
import { writeSafetensors } from "@kie/nn/node";
import * as tf from "@tensorflow/tfjs";
import { PRESETS } from "../src/presets.ts";

const CHARACTERS = [..."abcdefghijklmnopqrstuvwxyz0123456789.-:"];
const VOCABULARY = [
  "[PAD]",
  "[UNK]",
  "[CLS]",
  "[SEP]",
  ...CHARACTERS,
  ...CHARACTERS.map((character) => `##${character}`),
];

/** A WordPiece tokenizer that spells each word out. */
export const tokenizer = {
  json: {
    added_tokens: [],
    normalizer: { type: "BertNormalizer", lowercase: true },
    pre_tokenizer: { type: "BertPreTokenizer" },
    post_processor: { type: "BertProcessing", cls: ["[CLS]", 2], sep: ["[SEP]", 3] },
    decoder: null,
    model: {
      type: "WordPiece",
      unk_token: "[UNK]",
      continuing_subword_prefix: "##",
      vocab: Object.fromEntries(VOCABULARY.map((token, id) => [token, id])),
    },
  },
  config: {},
};

const encoder = encoderConfigShape.parse({
  vocab_size: VOCABULARY.length,
  hidden_size: 16,
  num_hidden_layers: 1,
  num_attention_heads: 2,
  intermediate_size: 32,
  max_position_embeddings: 64,
});

/** A preset's settings, at a size that trains in seconds. */
export function tinySettings(preset = "quick") {
  const { settings } = PRESETS[preset];
  const image =
    settings.image.fit === "page" ? { fit: "page", trainingSizes: [64, 96], size: 96, longest: 160 } : settings.image;
  const windows = { size: 40, overlap: settings.windows.overlap && 8 };
  return {
    ...settings,
    encoder,
    windows,
    image,
    resnet: { blocks: [1, 2, 1, 1], widths: [4, 8, 8, 8] },
    pyramid: 4,
    fused: 16,
    lstm: 8,
  };
}

/** Writes an encoder with random weights, laid out as Hugging Face's are. */
export async function writeTinyEncoder(folder) {
  const parameters = createParameters();
  textEncoder(parameters, encoder);
  const weights = new Weights(parameters.all);
  const types = tf.zeros([2, encoder.hidden_size]);
  await mkdir(folder, { recursive: true });
  await writeSafetensors(join(folder, "model.safetensors"), {
    ...weights.tensors(),
    "embeddings.token_type_embeddings.weight": types,
  });
  for (const [name, json] of Object.entries({
    config: encoder,
    tokenizer: tokenizer.json,
    tokenizer_config: tokenizer.config,
  })) {
    await writeFile(join(folder, `${name}.json`), JSON.stringify(json));
  }
  types.dispose();
  weights.dispose();
}

export const schema = { fields: { shop: { type: "text", required: true }, total: { type: "amount", required: true } } };

/** A receipt of a few lines, which differs with its number. */
export function tinyReceipt(number) {
  const pick = (options, salt) => options[Math.floor(Math.abs(Math.sin(number * 12.9 + salt) * 1e4)) % options.length];
  const shop = `${pick(["Blue", "Corner", "Maple", "North", "Old"], 1)} ${pick(["Cafe", "Market", "Books"], 2)}`;
  const prices = Array.from({ length: pick([2, 3, 4], 3) }, (_, item) => 100 + ((number * 137 + item * 411) % 800));
  const money = (cents) => (cents / 100).toFixed(2);
  const total = money(prices.reduce((a, b) => a + b));
  const items = prices.map((price, item) => `${pick(["Tea", "Bun", "Pen", "Map"], 4 + item)} ${money(price)}`);
  const lines = [shop, ...items, `Total ${total}`, "Cash 50.00"];
  const words = lines.flatMap((line, row) =>
    line.split(" ").map((text, column) => {
      const [left, top] = [10 + 70 * column, 10 + 16 * row];
      return { text, box: [left, top, left + 8 * text.length, top + 12] };
    }),
  );
  const spans = [
    { field: "shop", page: 0, start: 0, end: 2 },
    { field: "total", page: 0, start: words.length - 3, end: words.length - 2 },
  ];
  return {
    document: { pages: [{ width: 150, height: 30 + 16 * lines.length, words }] },
    fields: { shop, total },
    spans,
    unlabelled: [],
  };
}
