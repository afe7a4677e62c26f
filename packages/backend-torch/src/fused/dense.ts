import { type FusedOps, withGradient } from "@kie/nn";
import type * as tf from "@tensorflow/tfjs";
import { aten } from "../aten.ts";
import { withBlas } from "../choose-blas.ts";
import { goesToBfloat16, toBfloat16, toFloat32 } from "../mixed-precision.ts";

export const asRows = (x: tf.Tensor): tf.Tensor => (x.rank === 2 ? x : aten("reshape", x, [-1, x.shape[x.rank - 1]]));

const same = (x: tf.Tensor): tf.Tensor => x;

export const dense: FusedOps["dense"] = (x, weight, bias) => {
  const work = x.size * weight.shape[0];
  const [narrow, widen] = goesToBfloat16(work) ? [toBfloat16, toFloat32] : [same, same];
  return withGradient(bias ? [x, weight, bias] : [x, weight], () => {
    const factors = [x, weight].map(narrow);
    return {
      value: widen(withBlas(work, () => aten("linear", ...factors, bias ? narrow(bias) : null))),
      saved: factors,
      gradient(dy, [input, keptWeight]) {
        const upstream = narrow(dy);
        const both = withBlas(work, () => [
          aten("matmul", upstream, keptWeight),
          aten("mm", aten("t", asRows(upstream)), asRows(input)),
        ]).map(widen);
        return bias ? [...both, aten("sum.dim_IntList", asRows(dy), [0])] : both;
      },
    };
  });
};
