import { PRESETS } from "../src/index.ts";

export const tinyLayout = (preset = "quick") => ({
  ...PRESETS[preset].settings,
  spellings: { rows: 256, width: 8 },
  affixes: { rows: 128, width: 2 },
  blocks: { count: 2, heads: 2, headWidth: 12, inner: 32, window: 12 },
  wavelengths: { order: [8], middle: [6, 40], left: [50], right: [50] },
  surroundings: { count: 1, message: 4 },
});
