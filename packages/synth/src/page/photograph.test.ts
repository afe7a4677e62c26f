import { fc, test } from "@fast-check/vitest";
import sharp from "sharp";
import { expect } from "vitest";
import { Random } from "../random.ts";
import { FAMILIES } from "./fonts.ts";
import { photograph } from "./photograph.ts";
import { print } from "./print.ts";
import { typeset } from "./typeset.ts";
import { randomPose, viewOf } from "./view.ts";
import { PRISTINE } from "./wear.ts";

test.prop([fc.nat(), fc.constantFrom(...FAMILIES.mono, ...FAMILIES.proportional)], { numRuns: 30 })(
  "under skew and perspective, every box holds ink and no ink lies outside the boxes",
  async (seed, family) => {
    const random = new Random(seed);
    const cells = [
      { text: "TOTAL TL", at: 0, align: "left" },
      { text: "€12.50 £", at: 1, align: "right" },
    ];
    const rows = [{ cells }, { height: 20 }, { cells, type: { size: 1.5, bold: true } }];
    const margin = { side: 2, top: 2, bottom: 2 };
    const sheet = typeset(rows, { type: { family, size: 1, stretch: 1 }, width: 30, leading: 1.6, margin });
    const view = viewOf(sheet, randomPose(random, "photo"), 700);
    const jpeg = await photograph(print(sheet, view.scale, random), view, PRISTINE, random);
    const pixels = await sharp(jpeg).greyscale().raw().toBuffer();
    const dark = [...pixels.keys()].filter((i) => pixels[i] < 150).map((i) => [i % view.width, i / view.width]);
    const boxes = sheet.words.map(({ left, right, baseline, type: { size } }) =>
      view.project([left - 0.2 * size, baseline - 1.2 * size, right + 0.2 * size, baseline + 0.2 * size]),
    );
    const holds = ([x0, y0, x1, y1], [x, y]) => x >= x0 && x <= x1 && y >= y0 && y <= y1;
    expect(dark.filter((point) => !boxes.some((box) => holds(box, point)))).toEqual([]);
    expect(boxes.filter((box) => !dark.some((point) => holds(box, point)))).toEqual([]);
  },
);
