import { type FusedOps, withGradient } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { rawOp } from "../raw-op.ts";

/** `BlockLSTMV2` has PyTorch's gate order, and takes both weights as one `[inputs + units, 4 × units]` matrix. */
export const lstm: FusedOps["lstm"] = (x, input, recurrent, bias) => {
  const [steps, batch] = x.shape as number[];
  const units = recurrent.shape[1] as number;
  const joined = tf.transpose(tf.concat([input, recurrent], 1));
  const operands = (sequence: tf.Tensor, weight: tf.Tensor, offset: tf.Tensor): Parameters<typeof rawOp>[1] => {
    const [state, peephole] = [tf.zeros([batch, units]), tf.zeros([units])];
    return [{ int64: steps }, sequence, state, state, weight, peephole, peephole, peephole, offset];
  };
  return withGradient([x, joined, bias], () => {
    const states = rawOp("BlockLSTMV2", operands(x, joined, bias), { cell_clip: { float: -1 } }, 7);
    return {
      value: states[6],
      saved: [x, joined, bias, ...states],
      gradient(dy, [sequence, weight, offset, ...kept]) {
        const inputs = [...operands(sequence, weight, offset), ...kept, tf.zerosLike(dy), dy];
        const gradients = rawOp("BlockLSTMGradV2", inputs, { use_peephole: false }, 8);
        return [gradients[0], gradients[3], gradients[7]];
      },
    };
  });
};
