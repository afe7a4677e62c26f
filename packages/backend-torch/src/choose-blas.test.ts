import * as tf from "@tensorflow/tfjs";
import { describe, expect, test } from "vitest";
import { conformance } from "../../nn/test/conformance.ts";
import { useOneDnnFrom, withBlas } from "./choose-blas.ts";
import { useTorch } from "./use-torch.ts";

const start = () => useTorch({ device: "cpu", mixed: false }).then(() => useOneDnnFrom(0));

describe.skipIf(process.arch !== "x64")("on x86, whose bfloat16 instructions can be turned off", () => {
  conformance("libtorch with every product on oneDNN", start, () => tf.backend().numDataIds());

  test("a large product keeps all of float32's bits", async () => {
    await start();
    const x = tf.randomNormal([512, 512], 0, 1, "float32", 1);
    const product = withBlas(512 ** 3, () => tf.matMul(x, tf.eye(512)));
    expect(tf.max(tf.abs(tf.sub(product, x))).arraySync()).toBe(0);
  });
});
