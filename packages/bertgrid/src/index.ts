export * from "./encode.ts";
export { fromHuggingFace, loadEncoderConfig, loadEncoderValues, loadTokenizerFiles } from "./load-encoder.ts";
export { type TextEncoder, textEncoder } from "./text-encoder.ts";
export { loadWordEncoder, type WordEncoder } from "./word-encoder.ts";
export { paintGrid, poolWords } from "./words.ts";
