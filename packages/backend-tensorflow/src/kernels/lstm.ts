import { type FusedOps, withGradient } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { rawOp } from "../raw-op.ts";
import { matMul } from "./mat-mul.ts";

/**
 * Runs back through time. TensorFlow's own gradient adds into the whole weight matrix at every step, which costs
 * many times the forward pass. This keeps only what is truly sequential, and leaves the weights to three products.
 *
 * @param states what `BlockLSTMV2` gives but for its output, each `[steps, batch, units]`
 * @returns the gradient of the gates before their activations, `[steps × batch, 4 × units]`
 */
function gateGradients(dy: tf.Tensor, states: tf.Tensor[], recurrent: tf.Tensor): tf.Tensor {
  const [steps, batch, units] = dy.shape as number[];
  const [upstream, input, cell, forget, output, candidate, squashed] = [dy, ...states].map((state) => state.dataSync());
  const size = batch * units;
  const gates = new Float32Array(steps * 4 * size);
  const dCell = new Float32Array(size);
  let dHidden: ArrayLike<number> = new Float32Array(size);
  for (let step = steps - 1; step >= 0; step--) {
    for (let index = 0; index < size; index++) {
      const at = step * size + index;
      const gate = 4 * at - 3 * (index % units);
      const dh = upstream[at] + dHidden[index];
      const dc = dCell[index] + dh * output[at] * (1 - squashed[at] * squashed[at]);
      gates[gate] = dc * candidate[at] * input[at] * (1 - input[at]);
      gates[gate + units] = step > 0 ? dc * cell[at - size] * forget[at] * (1 - forget[at]) : 0;
      gates[gate + 2 * units] = dc * input[at] * (1 - candidate[at] * candidate[at]);
      gates[gate + 3 * units] = dh * squashed[at] * output[at] * (1 - output[at]);
      dCell[index] = dc * forget[at];
    }
    const own = gates.subarray(4 * step * size, 4 * (step + 1) * size);
    // Returned from `tidy`, the values would be searched for tensors one by one.
    tf.tidy(() => {
      dHidden = matMul(tf.tensor(own, [batch, 4 * units]), recurrent, false, false).dataSync();
    });
  }
  return tf.tensor(gates, [steps * batch, 4 * units]);
}

/** `BlockLSTMV2` has PyTorch's gate order, and takes both weights as one `[inputs + units, 4 × units]` matrix. */
export const lstm: FusedOps["lstm"] = (x, input, recurrent, bias) =>
  withGradient([x, input, recurrent, bias], () => {
    const [steps, batch, inputs] = x.shape as number[];
    const units = recurrent.shape[1] as number;
    const [zero, peephole] = [tf.zeros([batch, units]), tf.zeros([units])];
    const joined = tf.transpose(tf.concat([input, recurrent], 1));
    const operands = [{ int64: steps }, x, zero, zero, joined, peephole, peephole, peephole, bias];
    const states = rawOp("BlockLSTMV2", operands, { cell_clip: { float: -1 } }, 7);
    const hidden = states.pop() as tf.Tensor;
    const previous = tf.slice(tf.concat([zero, tf.reshape(hidden, [-1, units])]), 0, steps * batch);
    return {
      value: hidden,
      saved: [tf.reshape(x, [-1, inputs]), previous, input, recurrent, ...states],
      gradient(dy, [rows, before, inputWeight, recurrentWeight, ...kept]) {
        const gates = gateGradients(dy, kept, recurrentWeight);
        const dx = tf.reshape(matMul(gates, inputWeight, false, false), x.shape);
        return [dx, matMul(gates, rows, true, false), matMul(gates, before, true, false), tf.sum(gates, 0)];
      },
    };
  });
