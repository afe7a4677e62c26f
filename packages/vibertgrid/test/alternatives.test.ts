import { bindLikeliest } from "@kie/tagging";
import { expect, test } from "vitest";
import { createViBERTgrid } from "../src/index.ts";
import { tinyReceipt, tinySettings, tokenizer } from "./tiny.ts";

test("of a value's alternative places, each page's likeliest is bound, and the others stay free", () => {
  const model = createViBERTgrid({ method: "vibertgrid", settings: tinySettings(), fields: ["total"], tokenizer });
  const [page] = tinyReceipt(0).document.pages;
  const example = {
    document: { pages: [{ ...page, words: page.words.slice(0, 4) }] },
    spans: [
      [0, 2],
      [3, 4],
    ].map(([start, end]) => ({ field: "total", page: 0, start, end, alternative: true })),
    unlabelled: [],
  };
  const { tags, alternatives } = model.targets([example, example]).targets;
  const emissions = new Float32Array(8 * 3);
  emissions[3 * 1 + 2] = 1;
  emissions[3 * 7 + 1] = 1;
  const { data } = bindLikeliest(tags, alternatives, emissions);
  const allowed = Array.from({ length: 8 }, (_, word) => [..."OBI"].filter((_, tag) => data[3 * word + tag]).join(""));
  expect(allowed).toEqual(["B", "I", "O", "OB", "OB", "OI", "O", "B"]);
});

test("two fields with one value take a place each", () => {
  const fields = ["net", "total"];
  const model = createViBERTgrid({ method: "vibertgrid", settings: tinySettings("paper"), fields, tokenizer });
  const spans = fields.flatMap((field) => [0, 1].map((start) => ({ field, page: 0, start, end: start + 1 })));
  const { tags, alternatives } = model.targets([{ ...tinyReceipt(0), spans }]).targets;
  const emissions = new Float32Array(tags.data.length).fill(1, 4, 6);
  expect([...bindLikeliest(tags, alternatives, emissions).data.subarray(0, 6)]).toEqual([0, 0, 1, 0, 1, 0]);
});
