import { fc, test } from "@fast-check/vitest";
import { expect } from "vitest";
import { FAMILIES } from "./fonts.ts";
import { typeset } from "./typeset.ts";

const cell = fc.record({
  text: fc.array(fc.stringMatching(/^[A-Za-z0-9.€]{1,25}$/), { maxLength: 6 }).map((words) => words.join(" ")),
  at: fc.integer({ min: 0, max: 10 }).map((tenths) => tenths / 10),
  align: fc.constantFrom("left", "center", "right"),
});
const rows = fc.array(fc.record({ cells: fc.array(cell, { maxLength: 4 }) }), { maxLength: 5 });

test.prop([rows, fc.constantFrom(...Object.values(FAMILIES).flat())])(
  "every word is set, in order, inside the column and clear of the others",
  (rows, family) => {
    const margin = { side: 2, top: 1, bottom: 1 };
    const { words, height } = typeset(rows, { type: { family, size: 1, stretch: 1 }, width: 20, leading: 1.5, margin });
    const texts = rows.flatMap(({ cells }) => cells.flatMap(({ text }) => text.split(" ").filter(Boolean)));
    expect(words.map(({ text }) => text)).toEqual(texts);
    words.forEach(({ left, right, baseline }, index) => {
      expect([left > 1.999, right < 22.001, baseline < height]).toEqual([true, true, true]);
      const last = words[index - 1];
      if (last?.baseline === baseline) expect(left).toBeGreaterThan(last.right);
      else if (last) expect(baseline - last.baseline).toBeGreaterThan(1.499);
    });
  },
);
