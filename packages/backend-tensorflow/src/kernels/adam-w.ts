import type { FusedOps } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { FLOAT, rawOp } from "../raw-op.ts";

let scratch: tf.Tensor[] | undefined;

/** TensorFlow's Adam works on resource variables. These three borrow each parameter's tensors in turn. */
function scratchVariables(): tf.Tensor[] {
  scratch ??= ["weight", "first", "second"].map((name) =>
    tf.keep(rawOp("VarHandleOp", [], { dtype: FLOAT, shape: { shape: [] }, shared_name: `kie/adam/${name}` })[0]),
  );
  return scratch;
}

export const adamW: FusedOps["adamW"] = (slots, gradient, { step, learningRate, weightDecay, beta1, beta2, epsilon }) =>
  tf.tidy(() => {
    const variables = scratchVariables();
    const values = [tf.mul(slots.weight, 1 - learningRate * weightDecay), slots.first, slots.second];
    for (const [index, variable] of variables.entries()) rawOp("AssignVariableOp", [variable, values[index]], {}, 0);
    // With no other reference to their memory, the update happens in place.
    tf.dispose([slots.weight, ...values]);
    // TensorFlow adds epsilon before the second moment's bias correction, and PyTorch after it.
    const settings = [beta1 ** step, beta2 ** step, learningRate, beta1, beta2, epsilon * Math.sqrt(1 - beta2 ** step)];
    rawOp("ResourceApplyAdam", [...variables, ...settings.map((value) => tf.scalar(value)), gradient], {}, 0);
    const [weight, first, second] = variables.map(
      (variable) => rawOp("ReadVariableOp", [variable], { dtype: FLOAT })[0],
    );
    return { weight, first, second };
  });
