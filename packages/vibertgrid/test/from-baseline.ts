import { fromTorchKernel } from "@kie/backbone-fpn";
import { fromHuggingFace } from "@kie/bertgrid";
import { toArray, toTensor } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";

const BLOCK = { 0: "conv1", 1: "bn1", 3: "conv2", 4: "bn2" };
const RENAMES = [
  [/^roi\.0\.(\d)/, (_, index) => `roi.${BLOCK[index]}`],
  [/^pixels\.(\d)/, (_, index) => `pixels.${BLOCK[index]}`],
  [/^lateral\.(\d)/, (_, index) => `lateral.${3 - index}`],
  [/^smooth\.(\d)/, (_, index) => `smooth.${2 - index}`],
  [/^roi\.2/, "roi.dense"],
  [/^late\.0/, "late"],
  [/^pixel_/, "pixels."],
  [/^is_field/, "wordKind"],
  [/^label/, "emissions"],
  [/^early\.bias/, "early.image.bias"],
  [/^lstm\.(.*)_l0$/, "lstm.forward.$1"],
  [/^lstm\.(.*)_l0_reverse$/, "lstm.backward.$1"],
  [/weight_ih$/, "input"],
  [/weight_hh$/, "recurrent"],
  [/bias_ih$/, "bias"],
];

/**
 * The baseline's weights or gradients, under our names and in our layouts.
 * Its LSTM adds two biases where ours has one, whose gradient is that of either.
 */
export function fromBaseline(arrays, kind) {
  const [own, text] = [{}, {}];
  for (const [key, array] of Object.entries(arrays)) {
    if (!key.startsWith(`${kind}/`)) continue;
    const name = key.slice(kind.length + 1);
    if (name.startsWith("bert.")) text[name] = array;
    else own[RENAMES.reduce((renamed, [from, to]) => renamed.replace(from, to), name)] = array;
  }
  for (const [name, array] of Object.entries(own)) {
    if (array.shape.length !== 4) continue;
    const dense = array.shape[2] === 1 && !name.startsWith("resnet.");
    own[name] = dense ? { ...array, shape: array.shape.slice(0, 2) } : fromTorchKernel(array);
  }
  tf.tidy(() => {
    const tensor = (name) => toTensor(own[name]);
    [own["early.image.weight"], own["early.grid.weight"]] = tf.split(tensor("early.weight"), [128, -1], 1).map(toArray);
    for (const [index, slice] of tf.split(tensor("merge.weight"), 4, 1).entries()) {
      own[`merge.${3 - index}.weight`] = toArray(slice);
    }
    const [outputs] = own["roi.dense.weight"].shape;
    const byChannel = tf.reshape(tensor("roi.dense.weight"), [outputs, -1, 49]);
    own["roi.dense.weight"] = toArray(tf.reshape(tf.transpose(byChannel, [0, 2, 1]), [outputs, -1]));
    for (const name of ["lstm.forward.bias", "lstm.backward.bias"]) {
      if (kind === "weight" && own[name]) own[name] = toArray(tf.add(tensor(name), tensor(`${name}_hh`)));
    }
  });
  for (const [name, array] of Object.entries(fromHuggingFace(text))) own[`text.${name}`] = array;
  return own;
}
