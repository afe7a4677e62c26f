import { fc, test } from "@fast-check/vitest";
import { expect } from "vitest";
import { Random } from "../random.ts";
import { misread } from "./misread.ts";

const NONE = { confuse: 0, lose: 0, drop: 0, join: 0, split: 0, speck: 0 };
const words = [
  { text: "Date", box: [0, 0, 40, 20] },
  { text: "03/04/19", box: [48, 0, 128, 20], label: "date" },
  { text: "EUR", box: [300, 0, 330, 20], label: "currency" },
  { text: "12,50", box: [338, 0, 388, 20], label: "total" },
  { text: "0,80", box: [396, 0, 436, 20], label: "tax" },
];
const spelt = (words) => words.map(({ text }) => text).join("");

test("a lost space keeps the field's label, and never joins two fields or distant words", () => {
  expect(misread(words, { ...NONE, join: 1 }, new Random(1), ["currency"])).toEqual([
    { text: "Date03/04/19", box: [0, 0, 128, 20], label: "date" },
    { text: "EUR12,50", box: [300, 0, 388, 20], label: "total" },
    words[4],
  ]);
});

test.prop([fc.nat()])("added spaces keep each field's characters under its label", (seed) => {
  const read = misread(words, { ...NONE, split: 0.5 }, new Random(seed));
  for (const { text, label } of words) expect(spelt(read.filter((word) => word.label === label))).toBe(text);
});

test.prop([fc.nat()])("however bad the reading, no word is empty and no box inverted", (seed) => {
  const faults = { confuse: 0.5, lose: 0.2, drop: 0.2, join: 0.5, split: 0.5, speck: 0.2 };
  const read = misread(words, faults, new Random(seed));
  expect(spelt(read)).not.toBe(spelt(words));
  expect(read.filter(({ text, box }) => !text || box[0] >= box[2])).toEqual([]);
});
