import { pageStructure } from "@kie/word-features";
import fc from "fast-check";
import { expect, test } from "vitest";
import { tinyLayout } from "../test/tiny.ts";
import { encodePacking } from "./encode-packing.ts";
import { encodeRotations } from "./encode-rotations.ts";
import { findEchoes } from "./find-echoes.ts";

test("each word has one slot, in a window that holds only its page and is no longer than allowed", () => {
  const pages = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(pages, fc.integer({ min: 1, max: 25 }), (sizes, most) => {
      const { rowSlots, slotRows, attentionBias } = encodePacking(sizes, most);
      const pageOf = sizes.flatMap((words, page) => Array(words).fill(page));
      const length = slotRows.shape[1];
      expect(length).toBeLessThanOrEqual(most);
      expect([...rowSlots.data].map((slot) => slotRows.data[slot])).toEqual([...pageOf.keys()]);
      expect([...attentionBias.data.keys()].filter((slot) => attentionBias.data[slot] === 0)).toEqual([
        ...rowSlots.data,
      ]);
      for (const [word, slot] of rowSlots.data.entries())
        expect(pageOf[word]).toBe(pageOf[slotRows.data[slot - (slot % length)]]);
    }),
  );
});

test("a turned query and key score the same wherever their two words are moved together", () => {
  const settings = tinyLayout();
  const size = settings.blocks.headWidth;
  const vector = fc.array(fc.double({ min: -1, max: 1, noNaN: true }), { minLength: size, maxLength: size });
  const scoreAt = (x, y, vectors, apart = 70) => {
    const words = [0, apart].map((left) => ({ text: "a", box: [x + left, y + left, x + left + 30, y + left + 10] }));
    const { cosines, sines } = encodeRotations([pageStructure({ width: 900, height: 900, words })], settings);
    const [query, key] = vectors.map((own, word) =>
      own.map(
        (value, at) =>
          value * cosines.data[word * size + at] + own[(at + size / 2) % size] * sines.data[word * size + at],
      ),
    );
    return query.reduce((sum, value, at) => sum + value * key[at], 0);
  };
  fc.assert(
    fc.property(fc.nat(500), fc.nat(500), vector, vector, (x, y, ...vectors) => {
      expect(scoreAt(x, y, vectors)).toBeCloseTo(scoreAt(0, 0, vectors), 4);
    }),
  );
  const ones = Array(2).fill(Array(size).fill(1));
  expect(Math.abs(scoreAt(0, 0, ones) - scoreAt(0, 0, ones, 200))).toBeGreaterThan(0.5);
});

test("a name is known by the domain that it is part of", () => {
  const words = ["Müller", "Bau", "info@muller-bau.de", "Rechnung", "Müller"].map((text) => ({ text }));
  const [first, second, , other, repeat] = findEchoes(words);
  expect([first[0], first[1], first[3]]).toEqual([1, 6 / 9, 1]);
  expect(second.slice(0, 2)).toEqual([0, 3 / 9]);
  expect(other).toEqual([0, 0, 0, 1]);
  expect([repeat[2], repeat[3]]).toEqual([first[2], 0]);
});
