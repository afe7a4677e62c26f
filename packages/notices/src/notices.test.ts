import { fc, test as property } from "@fast-check/vitest";
import { layOutText } from "@kie/document";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { classify, LABELS, passagesOf } from "./index.ts";
import { forward, SHAPES, WIDTH } from "./network.ts";
import { featuresOf, hashOfPiece, piecesOf, tokensOf } from "./tokens.ts";
import { descend } from "./training/descend.ts";
import { createWriter } from "./training/examples.ts";
import { principalAxes } from "./training/principal-axes.ts";
import { train } from "./training/train.ts";
import { readWordings } from "./training/wordings.ts";
import { formatWeights, parseWeights } from "./weights.ts";

const passages = (text) =>
  layOutText(text)
    .pages.flatMap(passagesOf)
    .map((passage) => passage.text);

test.each([
  ["Total 1.200,50 € on 03/04/26, no. 17", "total 9.99 $ on 9/9/9 no 9"],
  ["Bezahlt:\t0,00", "bezahlt : 0"],
  ["Paid:\t–", "paid : 0"],
  ["Paid ______", "paid 0"],
  ["*** P A Y É ***", "paye"],
  ["IBAN GB33 BUKB 2020 1555 5555 55 only", "iban ibannumber only"],
])("%j has the tokens %j", (text, tokens) => expect(tokensOf(text).join(" ")).toBe(tokens));

test("a sentence is one passage, wherever it wraps", () => {
  const text = "Goods stay our own property until they are\npaid in full. Thank you for your order.";
  expect(passages(text)).toEqual([
    "Goods stay our own property until they are paid in full.",
    "Thank you for your order.",
  ]);
});

test("a caption is read with its value, beside it or under it", () => {
  expect(passages("Paid        0.00")).toEqual(["Paid\t0.00"]);
  expect(passages("Payment:    X in cash     on account     by card")).toEqual(["Payment:\tin cash"]);
  expect(passages("Carriage:     Paid")).toEqual(["Carriage:\tPaid"]);
  expect(passages("Date     Total     Paid     Left\n1/2/26   9.00      0.00     9.00")).toContain("Paid\t0.00");
});

test.each([
  ["Received     03/05/2026     50.00", "Received\t03/05/2026\t50.00"],
  ["Wir haben die Bankver-\nbindung gewechselt.", "Wir haben die Bankverbindung gewechselt."],
  ["V     O     I     D", "VOID"],
])("%j has the passage %j", (text, passage) => expect(passages(text)).toContain(passage));

test.each([
  "Paid?     ☐ Yes     ☒ No",
  "Paid?     Yes [ ]     No [X]",
  "Paid? ( ) Yes (x) No",
  "Paid?\n☐ Yes     ☑ No",
])("only the ticked choice is read, with its question: %j", (text) => expect(passages(text)).toEqual(["Paid?\tNo"]));

property.prop([fc.array(fc.constantFrom("☐", "☒", "x", "[ ]", "Paid", "Paid:", "9.00", " ", "     ", "\n"))], {
  seed: 1,
})("a passage has words, and only its page's", (parts) => {
  for (const page of layOutText(parts.join(" ")).pages) {
    for (const { words } of passagesOf(page)) {
      expect(words).not.toEqual([]);
      expect(page.words).toEqual(expect.arrayContaining(words));
    }
  }
});

test("a word is cut into its longest known pieces", () => {
  const known = ["▁bank", "▁ban", "verbindung", "ver", "▁dung"].map(hashOfPiece);
  expect(piecesOf("banksverbindung", (hash) => known.includes(hash))).toEqual([known[0], known[2]]);
});

test("the principal axes of a cross are its arms, scaled to a variance of one", () => {
  const points = [
    [4, 4],
    [-2, -2],
    [2, 0],
    [0, 2],
  ].map((point) => Float32Array.from(point));
  const { mean, axes } = principalAxes(points, 2);
  expect([...mean]).toEqual([1, 1]);
  const expected = [1 / Math.sqrt(18), 1 / Math.sqrt(18), Math.SQRT1_2, -Math.SQRT1_2];
  expect(axes.flatMap((axis) => [...axis].map((value) => value * Math.sign(axis[0])))).toEqual(
    expected.map((value) => expect.closeTo(value, 3)),
  );
});

property.prop([fc.string({ unit: "binary" })])("any text gets probabilities that add up to one", (text) => {
  expect(Object.values(classify(text)).reduce((sum, one) => sum + one)).toBeCloseTo(1, 4);
});

test("the shipped weights know the wordings, so neither has changed without the other", () => {
  const wordings = readWordings();
  const write = createWriter(wordings, seedrandom.alea("test"));
  for (const label of LABELS) {
    const all = wordings.filter((wording) => wording.label === label);
    const own = all.filter((_, index) => index % Math.ceil(all.length / 200) === 0);
    const known = own.filter((wording) => classify(write(wording, true))[label] >= 0.5);
    expect(known.length / own.length, label).toBeGreaterThan(0.9);
  }
});

test("the gradient agrees with finite differences", () => {
  const random = seedrandom.alea("gradient");
  const filled = (length) => new Float32Array(length).map(() => (random() - 0.5) / 2);
  const layers = Object.fromEntries(
    Object.entries(SHAPES).map(([name, [rows, columns]]) => [name, filled(rows * columns)]),
  );
  const vectors = filled(5 * WIDTH);
  const loss = () => -Math.log(forward(layers, vectors).probabilities[2]);
  const slope = (values, at, step = 1e-3) => {
    const [before, after] = [-step, step].map((change) => {
      const kept = values[at];
      values[at] += change;
      const moved = loss();
      values[at] = kept;
      return moved;
    });
    return (after - before) / (2 * step);
  };
  const stepped = structuredClone(layers);
  const toVectors = descend(
    stepped,
    vectors,
    forward(layers, vectors),
    LABELS.map((_, at) => Number(at === 2)),
    1,
  );
  for (const at of [3, 30, 41, 77]) expect(toVectors[at]).toBeCloseTo(slope(vectors, at), 2);
  for (const [name, values] of Object.entries(layers)) {
    const at = values.findIndex((value, index) => Math.abs(value - stepped[name][index]) > 0.02);
    expect(values[at] - stepped[name][at], name).toBeCloseTo(slope(values, at), 2);
  }
});

test("training learns word order, and the weights survive their file", () => {
  const examples = [
    { text: "dog bites man", labels: ["none"] },
    { text: "man bites dog", labels: ["refund"] },
  ];
  const counts = new Map(
    tokensOf(examples[0].text)
      .flatMap(featuresOf)
      .map((hash) => [hash, 9]),
  );
  const random = seedrandom.alea("train");
  const weights = parseWeights(
    formatWeights(train(counts, new Map(), () => examples[Math.round(random())], 2000, random)),
  );
  for (const { text, labels } of examples) expect(classify(text, weights)[labels[0]]).toBeGreaterThan(0.9);
});
