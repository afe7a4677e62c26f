import { loadResNet } from "@kie/backbone-fpn";
import { loadEncoderConfig, loadEncoderValues, loadTokenizerFiles, type TokenizerFiles } from "@kie/bertgrid";
import type { NamedArrays } from "@kie/document";
import { RESNET_SCOPE, TEXT_SCOPE } from "./network.ts";
import type { Preset } from "./presets.ts";
import type { Settings } from "./settings.ts";

export interface LoadedPreset {
  settings: Settings;
  tokenizer: TokenizerFiles;
  /** Reads the pretrained weights, under the model's parameter names. */
  pretrained(): Promise<NamedArrays>;
}

/** Completes a preset from its sources, downloading those that aren't folders. */
export async function loadPreset({ sources, settings }: Preset): Promise<LoadedPreset> {
  const encoder = { ...(await loadEncoderConfig(sources.encoder)), ...settings.encoder };
  return {
    settings: { ...settings, encoder },
    tokenizer: await loadTokenizerFiles(sources.tokenizer ?? sources.encoder),
    pretrained: async () => ({
      ...(await loadEncoderValues(sources.encoder, encoder, TEXT_SCOPE)),
      ...(sources.resnet ? await loadResNet(sources.resnet, settings.resnet, RESNET_SCOPE) : {}),
    }),
  };
}
