import { fc, test } from "@fast-check/vitest";
import * as tf from "@tensorflow/tfjs";
import { expect, it } from "vitest";
import { allPaths, constraints, flags, logSum, scores, sum } from "../fixtures/brute-force.ts";
import { bioConstraints, logLikelihood, marginals, marginalsBatch, viterbi, viterbiBatch } from "./index.ts";

tf.enableProdMode();
const [BATCH, LENGTH, TAGS] = [2, 4, 3];
const SHAPE = [BATCH, LENGTH, TAGS];
const WEIGHTS = [0.5, -2];

const realRows = (values, { mask }, item) =>
  values.filter((_, i) => Math.floor(i / (LENGTH * TAGS)) === item && mask[Math.floor(i / TAGS)]);
const chainOf = (batch, item) => ({ ...batch, tags: TAGS, emissions: realRows(batch.emissions, batch, item) });

const bruteForce = (batch) =>
  WEIGHTS.map((_, item) => {
    const paths = allPaths(chainOf(batch, item));
    const allowed = realRows(batch.allowed, batch, item);
    return logSum(paths.filter(({ path }) => path.every((tag, step) => allowed[step * TAGS + tag]))) - logSum(paths);
  });

const batches = fc
  .constantFrom(1, 1, 512)
  .chain((scale) =>
    fc.record({
      emissions: scores(BATCH * LENGTH * TAGS, scale),
      transitions: scores(TAGS * TAGS, scale),
      allowed: flags(BATCH * LENGTH * TAGS),
      mask: flags(BATCH * LENGTH),
      constraints: constraints(TAGS),
    }),
  )
  .filter((batch) => bruteForce(batch).every(Number.isFinite));

const tensors = (batch) => [tf.tensor(batch.emissions, SHAPE), tf.tensor(batch.transitions, [TAGS, TAGS])];
const near = (values, digits) => [...values].map((value) => expect.closeTo(value, digits));

test.prop([batches])("the likelihood is the share of paths that fit the labels", (batch) => {
  expect(logLikelihood(...tensors(batch), batch).arraySync()).toEqual(near(bruteForce(batch).map(Math.fround), 4));
});

test.prop([batches], { numRuns: 50 })("gradients match finite differences of the brute-force likelihood", (batch) => {
  const gradients = tf.grads((e, t) => logLikelihood(e, t, batch))(tensors(batch), tf.tensor1d(WEIGHTS));
  ["emissions", "transitions"].forEach((name, input) => {
    const at = (i, nudge) => bruteForce({ ...batch, [name]: batch[name].with(i, batch[name][i] + nudge) });
    const loss = (i, nudge) => sum(at(i, nudge).map((value, item) => value * WEIGHTS[item]));
    const slopes = batch[name].map((_, i) => (loss(i, 1e-4) - loss(i, -1e-4)) / 2e-4);
    expect([...gradients[input].dataSync()]).toEqual(near(slopes, 5));
  });
});

test.prop([batches])("batched decoding decodes each sequence's real steps", (batch) => {
  const { paths, scores } = viterbiBatch(...tensors(batch), batch);
  const probabilities = [...marginalsBatch(...tensors(batch), batch).dataSync()];
  expect([...paths.dataSync()].map((tag) => Number(tag >= 0))).toEqual(batch.mask);
  expect(sum(probabilities)).toBeCloseTo(sum(batch.mask), 4);
  paths.arraySync().forEach((path, item) => {
    const chain = chainOf(batch, item);
    expect(path.filter((tag) => tag >= 0)).toEqual([...viterbi(chain).path]);
    expect(scores.arraySync()[item]).toBe(viterbi(chain).score);
    expect(realRows(probabilities, batch, item)).toEqual(near(marginals(chain), 6));
  });
});

const emissions = tf.randomNormal(SHAPE, 0, 1, "float32", 1);
const transitions = tf.randomNormal([TAGS, TAGS], 0, 1, "float32", 2);

test("tags and lengths, as tensors or arrays, equal one-hot labels and a mask", () => {
  const tags = Int32Array.of(0, 1, 2, 0, 2, 1, -100, -100);
  const allowed = [...tags].flatMap((tag) => [0, 1, 2].map((other) => Number(other === tag)));
  const of = (options) => logLikelihood(emissions, transitions, options).arraySync();
  const expected = of({ allowed: tf.tensor(allowed, SHAPE, "bool"), mask: [1, 1, 1, 1, 1, 1, 0, 0] });
  expect(of({ tags, lengths: Int32Array.of(4, 2) })).toEqual(expected);
  expect(of({ tags: tf.tensor(tags, [2, 4]), lengths: tf.tensor([4, 2]) })).toEqual(expected);
  expect(of({ tags, lengths: [4, 0] })).toEqual([expected[0], 0]);
});

test("training lowers the loss and leaks no tensors", () => {
  const [e, t] = [tf.variable(emissions), tf.variable(transitions)];
  const optimizer = tf.train.sgd(0.5);
  const loss = () =>
    logLikelihood(e, t, { tags: [0, 1, 2, 0, 1, 2, 2, 0] })
      .sum()
      .neg();
  const before = tf.memory().numTensors;
  for (let step = 0; step < 50; step++) optimizer.minimize(loss);
  expect(tf.tidy(() => loss().arraySync())).toBeLessThan(0.2);
  expect(tf.memory().numTensors).toBe(before);
});

test("a NaN score spoils its own sequence only", () => {
  const spoilt = tf.tensor([...emissions.dataSync()].with(4, Number.NaN), SHAPE);
  const likelihood = (e) => logLikelihood(e, transitions, { tags: new Int32Array(8) });
  expect(likelihood(spoilt).arraySync()).toEqual([Number.NaN, likelihood(emissions).arraySync()[1]]);
  expect(tf.grad(likelihood)(spoilt).sum([1, 2]).arraySync()).toEqual([Number.NaN, expect.closeTo(0, 5)]);
});

it.each([
  [{ tags: [0, 0, 0, 0, 0, 0, 2, 0], constraints: bioConstraints(1) }, "sequence 1 are impossible at step 2"],
  [{ tags: [0, 3, 0, 0, 0, 0, 0, 0] }, "tags[0, 1] is 3"],
  [{ tags: tf.zeros([4, 2]) }, "tags has shape [4, 2]"],
  [{ tags: new Int32Array(8), lengths: [5, 1] }, "lengths[0] is 5"],
  [{ tags: new Int32Array(8), lengths: [1, 1], mask: new Int32Array(8) }, "not both"],
  [{}, "exactly one"],
])("bad labels get a clear error (%#)", (options, message) => {
  expect(() => logLikelihood(emissions, transitions, options)).toThrow(message);
});
