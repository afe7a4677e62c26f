import { KieError, type TaggedDocument } from "@kie/document";
import type { BaseModel } from "./base-model.ts";
import type { Method, PresetName } from "./method-names.ts";
import { IMPLEMENTATIONS, type Preset, type Start } from "./methods.ts";
import { RECIPES, type Recipe } from "./recipe.ts";

/** A trained model is fine-tuned at this share of the recipe's rates. */
const FINE_TUNING_RATE = 0.3;

export interface PlanOptions {
  /** `quick` by default. */
  preset?: PresetName | Preset;
  /** By default the named preset's. */
  recipe?: Recipe;
  /** These replace the preset's own. An encoder is a Hugging Face name or a folder. */
  encoder?: string;
  epochs?: number;
  settings?: Record<string, unknown>;
}

/** What a run trains, and how. */
export interface Plan {
  method: Method;
  start: Start;
  recipe: Recipe;
  /** What it starts from, by name. */
  origins: string[];
  /** Changes with the start. */
  identity: string;
}

function presetOf(method: Method, { preset = "quick", encoder, settings }: PlanOptions): Preset {
  const named = typeof preset === "string" ? IMPLEMENTATIONS[method].presets[preset] : preset;
  const own = { ...named, settings: { ...named.settings, ...settings } } as Preset;
  if (!encoder) return own;
  if (!("sources" in own)) throw new KieError("bad-option", `The method ${method} has no encoder to replace.`);
  const resnet = "resnet" in own.sources ? own.sources.resnet : undefined;
  return { ...own, sources: { resnet, encoder } } as Preset;
}

export async function planRun(
  method: Method,
  pages: readonly TaggedDocument[],
  options: PlanOptions,
  base?: BaseModel,
): Promise<Plan> {
  const { load, recipe: recipeOf } = IMPLEMENTATIONS[method];
  const preset = presetOf(method, options);
  const start = base?.start ?? (await load(preset));
  const usual = recipeOf(typeof options.preset === "string" ? options.preset : "quick", pages, start.settings);
  const gentler = (part: Recipe["text"]): Recipe["text"] =>
    base ? { ...part, learningRate: FINE_TUNING_RATE * part.learningRate } : part;
  // A larger encoder would not survive the rate that suits a tiny one.
  const text = options.encoder ? RECIPES.paper.text : usual.text;
  const recipe = options.recipe ?? { ...usual, text: gentler(text), rest: gentler(usual.rest) };
  const { tokenizer, ...sources } = "sources" in preset ? preset.sources : { tokenizer: undefined };
  return {
    method,
    start,
    recipe: { ...recipe, epochs: options.epochs ?? recipe.epochs },
    origins: base ? [base.name] : Object.values(sources).filter((source) => source !== undefined),
    identity: base?.digest ?? JSON.stringify(preset),
  };
}
