import { expect, test } from "vitest";
import { enetWeights } from "../src/class-weights.ts";
import { createCodec, createViBERTgrid } from "../src/index.ts";
import { tinyReceipt, tinySettings, tokenizer } from "./tiny.ts";

const fields = ["shop", "total"];
const describeModel = (method, preset) => ({ method, settings: tinySettings(preset), fields, tokenizer });
const examples = [tinyReceipt(1), tinyReceipt(2)];

test("ENet weights are 1 / ln(1.02 + p)", () => {
  const [common, rare, unseen] = enetWeights([98, 2, 0]);
  expect([common, rare, unseen].map((weight) => weight.toFixed(2))).toEqual(["1.44", "25.50", "50.50"]);
});

test("the paper's sizes: a shorter side of 704 unless the longer would pass 800, padded to 32", () => {
  const settings = {
    ...tinySettings("paper"),
    image: { fit: "page", trainingSizes: [320, 416], size: 704, longest: 800 },
  };
  const model = createViBERTgrid({ method: "vibertgrid", settings, fields, tokenizer });
  const sized = (width, height) => ({ pages: [{ ...examples[0].document.pages[0], width, height }] });
  expect(model.encode(sized(1000, 1100)).image.shape).toEqual([1, 800, 704, 3]);
  expect(model.encode(sized(460, 1000)).image.shape).toEqual([1, 800, 384, 3]);
  const widthAt = (lot) =>
    model.targets([{ ...examples[0], document: sized(500, 500) }], () => lot).inputs.image.shape[2];
  expect([0.1, 0.9].map(widthAt)).toEqual([320, 416]);
});

test("the image is cut to the text, wherever that stands on the page", () => {
  const { encode } = createCodec(describeModel("vibertgrid", "quick"));
  const imageAt = (left, top) => {
    const data = new Uint8Array(200 * 100).fill(255);
    for (let y = top; y < top + 8; y++) data.fill(0, y * 200 + left, y * 200 + left + 16);
    const words = [{ text: "ink", box: [left, top, left + 16, top + 8].map((edge) => 3 * edge) }];
    return encode({
      pages: [{ width: 600, height: 300, words, image: { width: 200, height: 100, channels: 1, data } }],
    }).image;
  };
  const { data, shape } = imageAt(20, 30);
  const red = (x, y) => data[(y * shape[2] + x) * 3];
  expect([red(3, 3), red(4, 4), red(19, 11), red(20, 12)].map(Math.sign)).toEqual([1, -1, -1, 1]);
  expect(imageAt(150, 70)).toEqual({ data, shape });
});

test("decoding gives each page's spans with their probabilities", () => {
  const odds = [
    [1, 9, 0],
    [0, 1, 0],
    [1, 0, 0],
    [0, 0, 1],
  ];
  const emissions = { data: Float32Array.from(odds.flat(), Math.log), shape: [4, 3] };
  const pages = [3, 1].map((length) => ({ words: Array(length) }));
  const spansOf = (preset) =>
    createCodec(describeModel("vibertgrid", preset))
      .decode({ emissions }, { pages })
      .map(({ field, page, start, end, probability }) => `${field} ${page} ${start}-${end} ${probability.toFixed(2)}`)
      .sort();
  expect(spansOf("small")).toEqual(["shop 0 0-2 0.90", "shop 0 1-2 0.10", "total 1 0-1 1.00"]);
  expect(spansOf("paper")).toEqual(["shop 0 0-2 0.90", "total 1 0-1 1.00"]);
});
