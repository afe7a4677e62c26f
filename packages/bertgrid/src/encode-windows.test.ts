import { fc, test } from "@fast-check/vitest";
import { expect } from "vitest";
import { encodeWindows } from "./encode-windows.ts";

const config = { model_type: "bert", max_position_embeddings: 512, pad_token_id: 0 };
const frame = { open: 1, close: 2 };
const word = fc.array(fc.integer({ min: 3, max: 999 }), { minLength: 1, maxLength: 20 });
const sequences = fc.array(fc.array(word, { minLength: 1, maxLength: 30 }), { minLength: 1, maxLength: 3 });

test.prop([sequences, fc.integer({ min: 8, max: 40 }), fc.nat(7)])(
  "every token is read once, from an unmasked slot that holds it",
  (pages, size, overlap) => {
    const { ids, attentionBias, tokenSlots, tokenWords, slotWords } = encodeWindows(pages, frame, config, {
      size,
      overlap,
    });
    const slots = [...tokenSlots.data];
    expect(slots.map((slot) => ids.data[slot])).toEqual(pages.flat(2));
    expect(new Set(slots).size).toBe(slots.length);
    expect(slots.map((slot) => slotWords.data[slot] - 1)).toEqual([...tokenWords.data]);
    expect([...attentionBias.data].map((bias) => bias < 0)).toEqual([...ids.data].map((id) => id === 0));
    expect(ids.shape[1]).toBeLessThanOrEqual(size + 2);
  },
);

test("the paper's windows hold 510 tokens, and only the last is short", () => {
  const { ids } = encodeWindows([Array(1100).fill([7])], frame, config);
  expect(ids.shape).toEqual([3, 512]);
  expect([...ids.data.subarray(1024)]).toEqual([1, ...Array(80).fill(7), 2, ...Array(430).fill(0)]);
});

test("a shared token is read from the window that gives it more context", () => {
  const { tokenSlots, ids } = encodeWindows([Array(12).fill([7])], frame, config, { size: 8, overlap: 4 });
  expect([...tokenSlots.data].map((slot) => Math.floor(slot / ids.shape[1]))).toEqual([
    0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1,
  ]);
});
