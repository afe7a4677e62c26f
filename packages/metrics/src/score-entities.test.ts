import { expect, test } from "vitest";
import { scoreEntities } from "./score-entities.ts";

const entity = (field, start, end, page = 0) => ({ field, start, end, page });

test("an entity needs its field, page and both ends, and counts once", () => {
  const { micro, macro, fields } = scoreEntities([
    {
      truth: [entity("payer", 0, 2), entity("payer", 5, 6), entity("bank", 8, 9)],
      predicted: [entity("payer", 0, 2), entity("payer", 0, 2), entity("payer", 5, 7), entity("bank", 8, 9, 1)],
    },
    { truth: [entity("payer", 5, 7)], predicted: [] },
  ]);
  expect(micro).toEqual({ precision: 1 / 3, recall: 1 / 4, f1: 2 / 7 });
  expect(fields.payer).toEqual({ precision: 1 / 2, recall: 1 / 3, f1: 2 / 5 });
  expect(macro).toEqual({ precision: 1 / 4, recall: 1 / 6, f1: 1 / 5 });
});
