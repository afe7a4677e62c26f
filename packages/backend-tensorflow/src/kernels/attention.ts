import { type FusedOps, withGradient } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { rawOp } from "../raw-op.ts";
import { matMul } from "./mat-mul.ts";

export const attention: FusedOps["attention"] = (query, key, value, bias, keep) =>
  withGradient([query, key, value], () => {
    const [probabilities] = rawOp("Softmax", [tf.add(matMul(query, key, false, true), bias)]);
    const kept = keep ? tf.mul(probabilities, keep) : probabilities;
    const mixed = matMul(kept, value, false, false);
    return {
      value: mixed,
      saved: [query, key, value, probabilities, kept, mixed],
      gradient(dy, [q, k, v, p, dropped, y]) {
        // The softmax gradient's row sums equal those of dy · y, which is far smaller than the score matrix.
        const rowSums = tf.sum(tf.mul(dy, y), 3, true);
        const dScores = tf.sub(tf.mul(dropped, matMul(dy, v, false, true)), tf.mul(p, rowSums));
        return [matMul(dScores, k, false, false), matMul(dScores, q, true, false), matMul(dropped, dy, true, false)];
      },
    };
  });
