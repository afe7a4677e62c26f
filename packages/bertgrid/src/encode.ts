export { encodeWindows, type WindowOptions, type Windows } from "./encode-windows.ts";
export { type EncoderConfig, encoderConfigShape } from "./encoder-config.ts";
export { type GridOptions, gridCells } from "./grid-cells.ts";
export { createWordTokenizer, type TokenizerFiles, type WordTokenizer } from "./word-tokenizer.ts";
