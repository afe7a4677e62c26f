import { fc, test } from "@fast-check/vitest";
import { expect } from "vitest";
import { gridCells } from "./grid-cells.ts";

const grid = { height: 6, width: 9, stride: 8 };
const box = fc
  .tuple(fc.integer({ min: -20, max: 90 }), fc.integer({ min: -20, max: 60 }), fc.nat(40), fc.nat(20))
  .map(([x, y, width, height]) => [x, y, x + width, y + height]);

test.prop([fc.array(box, { maxLength: 8 })])("the literal grid is the paper's definition", (boxes) => {
  const expected = Array.from({ length: grid.height * grid.width }, (_, cell) => {
    const [x, y] = [8 * (cell % grid.width), 8 * Math.floor(cell / grid.width)];
    return 1 + boxes.findLastIndex(([x0, y0, x1, y1]) => x0 <= x && x <= x1 && y0 <= y && y <= y1);
  });
  expect([...gridCells([boxes], { ...grid, literal: true }).data]).toEqual(expected);
});

test.prop([fc.array(box, { maxLength: 4 })])("otherwise each word has a cell, on its own page", (boxes) => {
  const { data } = gridCells([boxes, boxes], grid);
  const wordsOf = (cells) => [...new Set(cells)].filter(Boolean).sort();
  expect(wordsOf(data.subarray(0, data.length / 2))).toEqual(boxes.map((_, word) => 1 + word));
  expect(wordsOf(data.subarray(data.length / 2))).toEqual(boxes.map((_, word) => 1 + boxes.length + word));
});
