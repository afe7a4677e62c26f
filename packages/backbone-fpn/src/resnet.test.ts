import { createParameters, tensorOps, Weights } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { expect, test } from "vitest";
import reference from "../fixtures/timm.json" with { type: "json" };
import { loadResNet } from "./load-resnet.ts";
import { RESNET_18, RESNET_34, resNet } from "./resnet.ts";

test.each([
  ["timm/resnet18.a1_in1k", RESNET_18],
  ["timm/resnet34.a1_in1k", RESNET_34],
])("%s gives timm's feature maps", async (name, shape) => {
  const parameters = createParameters();
  const network = resNet(parameters, shape);
  const weights = new Weights(parameters.all, { values: await loadResNet(name, shape) });
  const pixels = Array.from({ length: tf.util.sizeFromShape(reference.shape) }, (_, index) => Math.sin(index / 7));
  const stages = tf.tidy(() => network(tensorOps(weights), tf.tensor(pixels, reference.shape)));
  expect(stages.map((stage) => stage.shape.slice(1))).toEqual([
    [24, 16, 64],
    [12, 8, 128],
    [6, 4, 256],
    [3, 2, 512],
  ]);
  for (const [stage, expected] of reference.models[name].entries()) {
    const values = stages[stage].dataSync();
    expect(Math.max(...expected.map((value, index) => Math.abs(values[index * reference.every] - value)))).toBeLessThan(
      1e-3,
    );
  }
  weights.dispose();
});

test("weights of another depth are refused, and not half loaded", async () => {
  await expect(loadResNet("timm/resnet18.a1_in1k", RESNET_34)).rejects.toThrow(/no weight named layer1\.2\.conv1/);
});
