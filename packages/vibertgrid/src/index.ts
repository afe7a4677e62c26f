export { createCodec, type Description } from "./codec.ts";
export { type LoadedPreset, loadPreset } from "./load-preset.ts";
export { createViBERTgrid } from "./model.ts";
export { TEXT_SCOPE } from "./network.ts";
export { PRESETS, type Preset, type Sources } from "./presets.ts";
export { METHODS, type Method, type PresetName, type Settings } from "./settings.ts";
