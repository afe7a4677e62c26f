import { KieError, type Schema, spanFields, type TaggedDocument } from "@kie/document";
import type { Preset, Start, Training } from "@kie/tagging/method";
import { RECIPES, type Recipe, sizedFor } from "@kie/tagging/method";
import { METHOD_TABLE, type Method, type PresetName } from "../method-names.ts";
import { type BaseModel, openBaseModel } from "./base-model.ts";
import { asBegun } from "./first-model.ts";
import { fieldLike, matchFields } from "./match-fields.ts";
import { DEFAULTS, pickMethod, spread } from "./pick-method.ts";

/** A trained model is fine-tuned at this share of the recipe's rates. */
const FINE_TUNING_RATE = 0.3;
const FINE_TUNING_HEAD = { learningRate: 1e-2, weightDecay: 0 };
/** For another kind of document, whose fields are mostly new. */
const NEW_KIND_HEAD = { learningRate: 2e-2, weightDecay: 0 };
/** A few documents have taught what they can after about this many pages. */
const FEW_PAGES_MET = 1500;

export interface PlanOptions {
  /** By default the one that suits the documents. */
  method?: Method;
  /** `quick` by default. */
  preset?: PresetName | Preset;
  /** By default the named preset's. */
  recipe?: Recipe;
  /** These replace the preset's own. An encoder is a Hugging Face name or a folder. */
  encoder?: string;
  epochs?: number;
  settings?: Record<string, unknown>;
  log?: (message: string) => void;
}

/** What a run is to learn. */
export interface Task {
  pages: readonly TaggedDocument[];
  schema: Schema;
  /** The model to fine-tune. */
  base?: BaseModel;
  /** The method of the run that is resumed. */
  begunWith?: Method;
  /** Whether there are so few documents that all are learnt from. */
  isFew?: boolean;
}

interface Origin {
  start: Start;
  /** What it starts from, by name. */
  origins: string[];
  /** Changes with the start. */
  identity: string;
}

/** What a run trains, and how. */
export interface Plan extends Origin {
  method: Method;
  training: Training;
  recipe: Recipe;
}

async function fromPreset(method: Method, training: Training, options: PlanOptions): Promise<Origin> {
  const { preset = "quick", encoder, settings } = options;
  const named = typeof preset === "string" ? training.presets[preset] : preset;
  const own = { ...named, settings: { ...named.settings, ...settings } };
  if (encoder) {
    if (!own.sources) throw new KieError("bad-option", `The method ${method} has no encoder to replace.`);
    own.sources = { resnet: own.sources.resnet, encoder };
  }
  const origins = Object.values({ ...own.sources, tokenizer: undefined }).filter((source) => source !== undefined);
  return { start: await training.load(own), origins, identity: JSON.stringify(own) };
}

/** @param oldName the model's field that each field starts from, if any */
function fromModel(base: BaseModel, oldName: (field: string) => string | undefined): Origin {
  const start = base.start(oldName);
  return { start, origins: [base.name], identity: JSON.stringify([base.name.replace(/@[^@]*$/, ""), start.settings]) };
}

/** A new field starts from the model's field that stands in the same places, if there is one. */
async function fromBase(base: BaseModel, { pages, schema }: Task): Promise<Origin> {
  const added = Object.keys(spanFields(schema)).filter((field) => !Object.hasOwn(spanFields(base.schema), field));
  const matches = added.length > 0 ? await matchFields(base, pages, added) : undefined;
  return fromModel(base, (field) => matches?.get(field) ?? field);
}

/** Takes a shipped model's network. A field starts from one that stands where it does, or else from one of its kind. */
async function fromShipped(name: string, { pages, schema, begunWith }: Task, log: PlanOptions["log"]): Promise<Origin> {
  const types = spanFields(schema);
  const fields = Object.keys(types);
  const base = await asBegun(await openBaseModel(name), begunWith);
  const matches = await matchFields(base, pages, fields);
  log?.(`It starts from the shipped ${name} model, which knows ${matches.size} of the ${fields.length} fields.`);
  return fromModel(base, (field) => matches.get(field) ?? fieldLike(types[field], base.schema));
}

function isLeftToUs({ method, preset = "quick", encoder, settings }: PlanOptions): boolean {
  return !method && preset === "quick" && !encoder && !settings;
}

/** Whether a new run would start from a trained model, and so be short. */
export function startsTrained({ pages, base }: Pick<Task, "pages" | "base">, options: PlanOptions): boolean {
  return base !== undefined || (isLeftToUs(options) && pickMethod(pages).from !== undefined);
}

export async function planRun(task: Task, options: PlanOptions): Promise<Plan> {
  const { pages, base, begunWith } = task;
  const { preset = "quick", log } = options;
  const asked = base?.method ?? options.method ?? begunWith;
  const { method, reason } = asked ? { method: asked, reason: undefined } : pickMethod(pages, !isLeftToUs(options));
  if (reason) log?.(`The method is ${method}, since ${reason}.`);
  const training = await METHOD_TABLE[method].training();

  // The first release's default for a layout was the feature tagger, and its stopped runs still resume.
  const usualOf =
    method === "feature-tagger" ? DEFAULTS.layout : Object.values(DEFAULTS).find((one) => one.method === method);
  const picked = !base && isLeftToUs(options) ? usualOf : undefined;
  const encoder = picked?.encoder ?? options.encoder;
  const trained = base ? await fromBase(base, task) : picked?.from && (await fromShipped(picked.from, task, log));
  const origin = trained || (await fromPreset(method, training, { ...options, encoder }));

  for (const field of training.outOfReach?.(spread(pages), origin.start.settings) ?? []) {
    log?.(
      `warning: most values of ${JSON.stringify(field)} are too long for ${method}, or wrap. Choose another method.`,
    );
  }

  const usual = training.recipe(typeof preset === "string" ? preset : "quick", pages, origin.start.settings);
  const gentler = (part: Recipe["text"]): Recipe["text"] =>
    trained ? { ...part, learningRate: FINE_TUNING_RATE * part.learningRate } : part;
  // A larger encoder would not survive the rate that suits a tiny one.
  const text = encoder ? RECIPES.paper.text : usual.text;
  const isNewKind = picked?.from !== undefined && picked.method === method;
  const recipe = options.recipe ?? {
    ...(task.isFew ? sizedFor(usual, pages.length, FEW_PAGES_MET) : usual),
    text: gentler(text),
    rest: isNewKind ? usual.rest : gentler(usual.rest),
    ...(base && { head: FINE_TUNING_HEAD }),
    ...(isNewKind && { head: NEW_KIND_HEAD, swapsValues: task.isFew }),
  };
  return { ...origin, method, training, recipe: { ...recipe, epochs: options.epochs ?? recipe.epochs } };
}
