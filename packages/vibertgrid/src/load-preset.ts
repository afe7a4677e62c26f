import { loadResNet } from "@kie/backbone-fpn";
import { loadEncoder, type TokenizerFiles } from "@kie/bertgrid";
import type { NamedArrays } from "@kie/document";
import { RESNET_SCOPE } from "./network.ts";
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
  const { config, tokenizer, values } = await loadEncoder(sources, settings.encoder);
  return {
    settings: { turkishCase: true, ...settings, encoder: config },
    tokenizer,
    pretrained: async () => ({
      ...(await values()),
      ...(sources.resnet ? await loadResNet(sources.resnet, settings.resnet, RESNET_SCOPE) : {}),
    }),
  };
}
