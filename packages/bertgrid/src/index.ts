export * from "./encode.ts";
export { ENCODERS, type EncoderSource } from "./encoders.ts";
export {
  fromHuggingFace,
  loadEncoder,
  loadEncoderConfig,
  loadEncoderValues,
  loadTokenizerFiles,
} from "./load-encoder.ts";
export { TEXT_SCOPE, type TextEncoder, textEncoder, transformerBlock } from "./text-encoder.ts";
export { loadWordEncoder, type WordEncoder } from "./word-encoder.ts";
export { paintGrid, poolWords } from "./words.ts";
