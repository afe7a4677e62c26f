export { setUpTensorFlow } from "./set-up.ts";
export { type Engine, useTensorFlow } from "./use-tensorflow.ts";
