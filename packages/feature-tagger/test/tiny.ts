import { tinySettings } from "../../vibertgrid/test/tiny.ts";
import { PRESETS } from "../src/presets.ts";

/** A preset's settings, at a size that trains in seconds. */
export function tinyTagger(preset = "quick") {
  const { settings } = PRESETS[preset];
  const { encoder, windows } = tinySettings(preset);
  const blocks = { ...settings.blocks, width: 24, heads: 2, inner: 32 };
  return { ...settings, encoder, windows, blocks, spellings: 256, surroundings: settings.surroundings && 8 };
}
