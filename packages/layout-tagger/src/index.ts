export { createCodec } from "./codec.ts";
export { createLayoutTagger } from "./model.ts";
export { PRESETS } from "./presets.ts";
export type { Settings } from "./settings.ts";
