import { fused, registerFusedOps } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { afterAll, describe, expect, test } from "vitest";
import { conformance } from "../../nn/test/conformance.ts";
import { fusedKernels } from "./fused/index.ts";
import { useTorch } from "./use-torch.ts";

const hasGpu = (await useTorch()).device === "gpu";
const count = () => tf.backend().numDataIds();

conformance("libtorch on the CPU", () => useTorch({ device: "cpu", mixed: false }), count);

describe("where there may be no GPU", () => {
  afterAll(() => registerFusedOps("torch", fusedKernels("cpu")));
  const start = () =>
    useTorch({ device: "cpu", mixed: false }).then(() => registerFusedOps("torch", fusedKernels("cuda")));
  conformance("the GPU's kernels, run on the CPU", start, count);

  test("a network that reads what it learns is refused, since its gradient would be lost", async () => {
    await start();
    const x = tf.variable(tf.tensor([1, 2]));
    const forward = () => ({ y: tf.tensor(tf.square(x).dataSync()) });
    expect(() => fused().asOneStep([x], forward)).toThrow(/may not read/);
  });
});

describe.skipIf(!hasGpu)("with a GPU", () => {
  conformance("libtorch on CUDA", () => useTorch({ device: "cuda", tf32: false }), count);
});

test.skipIf(hasGpu)("asking for a GPU that isn't there is an error", async () => {
  await expect(useTorch({ device: "cuda" })).rejects.toMatchObject({ code: "no-gpu" });
});

test("a fault in an operator is an error, and the backend goes on", async () => {
  await useTorch({ device: "cpu", mixed: false });
  const table = tf.tensor([[1], [2]]);
  expect(() => tf.gather(table, [2])).toThrow(/out of range/);
  expect(tf.gather(table, [1]).arraySync()).toEqual([[2]]);
});
