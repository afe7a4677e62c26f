import { useTorch } from "@kie/backend-torch";
import { fusedKernels } from "@kie/backend-torch/fused";
import { fused, registerFusedOps, tensorOps, toTensors, Weights } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { describe, expect, test } from "vitest";
import { tinyReceipt } from "../../vibertgrid/test/tiny.ts";
import { METHODS } from "../src/index.ts";
import { tinyModel } from "./tiny-models.ts";

const hasGpu = (await useTorch()).device === "gpu";

function lossAndGradients(model, values) {
  const { inputs, targets } = model.targets([tinyReceipt(0), tinyReceipt(1)]);
  const weights = new Weights(model.parameters, { values });
  const ops = tensorOps(weights, { seed: 0, dropout: false });
  const variables = model.parameters.filter(({ trainable }) => trainable).map((one) => weights.get(one));
  const forward = () => model.forward(ops, toTensors(inputs));
  const { loss, gradients } = weights.gradients(() => model.loss(fused().asOneStep(variables, forward), targets, ops));
  return { loss, gradients: new Map([...gradients].map(([{ name }, gradient]) => [name, gradient.dataSync()])) };
}

const onCpuWith = (device) => () =>
  useTorch({ device: "cpu", mixed: false }).then(() => registerFusedOps("torch", fusedKernels(device)));
const engines = [
  ["libtorch on the CPU", onCpuWith("cpu")],
  ["the GPU's kernels, run on the CPU", onCpuWith("cuda")],
  ...(hasGpu ? [["libtorch on CUDA", () => useTorch({ device: "cuda", tf32: false })]] : []),
];

describe.each(METHODS)("%s", (method) => {
  test("has the loss and the gradients of the portable definitions on each engine", async () => {
    const model = tinyModel(method, "quick", ["shop", "total"]);
    await tf.setBackend("cpu");
    const values = new Weights(model.parameters).toArrays();
    const expected = lossAndGradients(model, values);
    for (const [engine, start] of engines) {
      await start();
      const { loss, gradients } = lossAndGradients(model, values);
      expect(loss / expected.loss, engine).toBeCloseTo(1, 4);
      expect([...gradients.keys()], engine).toEqual([...expected.gradients.keys()]);
      for (const [name, wanted] of expected.gradients) {
        const norm = (part) => Math.sqrt(wanted.reduce((sum, value, index) => sum + part(value, index) ** 2, 0));
        const error = norm((value, index) => value - gradients.get(name)[index]);
        expect(error, `${name} with ${engine}`).toBeLessThan(1e-5 + 1e-3 * norm((value) => value));
      }
    }
  });
});
