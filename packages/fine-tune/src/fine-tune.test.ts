import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "@fast-check/vitest";
import { findModel, readManifest } from "@kie/extract";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { findRegression } from "./runs/find-regression.ts";
import { holdOut } from "./runs/hold-out.ts";
import { cautiousCalibration } from "./training/cautious-calibration.ts";
import { generatedData, givenData } from "./training/replay-data.ts";
import { tally } from "./training/tally.ts";

const invoice = await readManifest(await findModel("invoice"));
const extended = { ...invoice.schema, fields: { ...invoice.schema.fields, fee: { type: "amount" } } };

test.prop([fc.integer({ min: 5, max: 600 }), fc.array(fc.nat(200), { maxLength: 3 })])(
  "run after run, each document is learnt or held out, and none that the model in use learnt is held out",
  (first, more) => {
    let [count, current] = [0, { learnt: [], heldOut: [] }];
    for (const added of [first, ...more]) {
      count += added;
      const ids = Array.from({ length: count }, (_, id) => String(id));
      const next = holdOut(ids, current);
      expect([...next.learnt, ...next.heldOut].sort()).toEqual(ids.sort());
      expect(next.heldOut.filter((id) => current.learnt.includes(id))).toEqual([]);
      expect(Math.min(next.heldOut.length, next.learnt.length - next.heldOut.length + 1)).toBeGreaterThanOrEqual(2);
      current = next;
    }
  },
);

it.each([
  ["confirmed", [0.9, 0], [0.9, 0], false],
  ["confirmed", [0.9, 0], [0.899, 0], true],
  ["confirmed", [0.9, 0], [0.99, 1], true],
  ["confirmed", [0, 0], [0, 0], true],
  ["generated", [0.96, 3], [0.951, 5], false],
  ["generated", [0.96, 3], [0.949, 3], true],
  ["earlier", [0.96, 3], [0.96, 6], true],
])("on %s documents, going from %j to %j is refused: %s", (source, ...rest) => {
  const [old, next] = rest
    .slice(0, 2)
    .map(([f1, sureButWrong]) => ({ f1, sureButWrong, fields: { a: { values: 1000 } } }));
  expect(findRegression([{ source, old, new: next }]) !== undefined).toBe(rest[2]);
});

it.each([
  [2, 0.5, false],
  [2, 0, true],
  [150, 0.93, false],
  [150, 0.9, true],
])("gains elsewhere hide no field of %i values that falls to %f: %s", (values, f1, refused) => {
  const scores = (all, total) => ({ f1: all, sureButWrong: 0, fields: { total: { f1: total, values } } });
  const message = findRegression([{ source: "confirmed", old: scores(0.8, 1), new: scores(0.9, f1) }]);
  expect(message?.includes("for total") ?? false).toBe(refused);
});

it("replay data leaves out a file that has since been confirmed, under any name", async () => {
  const folder = await mkdtemp(join(tmpdir(), "kie-replay-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const example = async (id, text) => {
    await writeFile(join(folder, id), text);
    return { id, file: join(folder, id), fields: {} };
  };
  const [a, b, c, copy] = await Promise.all([
    example("a", "A"),
    example("b", "B"),
    example("c", "C"),
    example("d", "A"),
  ]);
  const { learn, check } = await givenData({ schema: extended, train: [a, b], test: [c] }, extended, 9, [copy]);
  expect([...learn, ...check].map(({ id }) => id)).toEqual(["b", "c"]);
});

it("wrong amounts that are accepted are counted, in records too, and an unsettled value is wrong", () => {
  const sure = (value, text = value) => ({ text, value, status: "accepted" });
  const found = {
    totAmt: sure("9.00"),
    netAmt: sure("7.00"),
    currency: sure(null, "$"),
    items: [{ amount: sure("1") }, { amount: sure("2") }],
  };
  const truth = {
    fields: { totAmt: 9, netAmt: null, currency: "USD", paidAmt: 3 },
    groups: { items: [{ amount: 2 }] },
  };
  // Two right, of five given and three labelled.
  expect(tally([truth], [found], invoice.schema)).toMatchObject({ f1: expect.closeTo(0.5), sureButWrong: 2 });
});

it("a few held-out documents prove neither a new field nor, with no replay data, any amount", () => {
  const fitted = { schema: extended, calibration: { weights: [9], groups: { weights: [9] } } };
  const heldOut = (values) => ({ fields: { fee: { f1: 1, values }, totAmt: { f1: 1, values } } });
  const kept = cautiousCalibration(fitted, heldOut(6), invoice);
  expect(kept.weights).toEqual(invoice.calibration.weights);
  expect(["fee", "totAmt"].map((name) => kept.unproven.includes(name))).toEqual([true, false]);
  const alone = cautiousCalibration(fitted, heldOut(6));
  expect([alone.unproven, alone.groups.unproven]).toEqual([
    expect.arrayContaining(["fee", "totAmt"]),
    expect.arrayContaining(["items.amount"]),
  ]);
  expect(cautiousCalibration(fitted, heldOut(20)).unproven).not.toContain("totAmt");
  const small = { ...invoice, calibration: { weights: [1], unproven: ["totAmt", "iban"] } };
  expect(
    cautiousCalibration(fitted, heldOut(20), small).unproven.filter((name) => name === "totAmt" || name === "iban"),
  ).toEqual(["iban"]);
});

it("generated documents are replayed to a model that has a shipped one's fields, and say nothing of its new ones", async () => {
  const { learn, check } = await generatedData(invoice, extended, 3, 4);
  expect(learn.map(({ unlabelled }) => unlabelled)).toEqual([["fee"], ["fee"], ["fee"]]);
  expect(check.map(({ fields }) => fields)).not.toContainEqual(learn[0].fields);
  expect(
    await generatedData({ ...invoice, schema: { fields: { totAmt: { type: "amount" } } } }, extended, 3),
  ).toBeUndefined();
});
