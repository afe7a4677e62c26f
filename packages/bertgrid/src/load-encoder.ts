import { readFile } from "node:fs/promises";
import { KieError, type NamedArrays } from "@kie/document";
import { createParameters, selectValues } from "@kie/nn";
import { pretrainedFile, readSafetensors } from "@kie/nn/node";
import { type EncoderConfig, encoderConfigShape } from "./encoder-config.ts";
import type { EncoderSource } from "./encoders.ts";
import { TEXT_SCOPE, textEncoder } from "./text-encoder.ts";
import type { TokenizerFiles } from "./word-tokenizer.ts";

const TOKEN_TYPES = "embeddings.token_type_embeddings.weight";

async function readJson(source: string, file: string): Promise<object> {
  const path = await pretrainedFile(source, file);
  try {
    return JSON.parse(await readFile(path, "utf8"));
  } catch (cause) {
    throw new KieError("bad-encoder", `${path} can't be read: ${(cause as Error).message}`, { cause });
  }
}

/** Here and below, `source` is a folder, or a Hugging Face name that may end in `@revision`. */
export async function loadTokenizerFiles(source: string): Promise<TokenizerFiles> {
  return { json: await readJson(source, "tokenizer.json"), config: await readJson(source, "tokenizer_config.json") };
}

export async function loadEncoderConfig(source: string): Promise<EncoderConfig> {
  const { data, error } = encoderConfigShape.safeParse(await readJson(source, "config.json"));
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw new KieError(
    "bad-encoder",
    `${source} is not a BERT or RoBERTa encoder. config.json, ${path.join(".")}: ${message}`,
  );
}

/** Renames a Hugging Face state dictionary to `textEncoder`'s parameters, whatever task it was saved for. */
export function fromHuggingFace(arrays: NamedArrays): NamedArrays {
  const renamed: NamedArrays = {};
  for (const [name, array] of Object.entries(arrays)) {
    const own = name
      .replace(/^(bert|roberta)\./, "")
      .replace(/\.gamma$/, ".weight")
      .replace(/\.beta$/, ".bias");
    const [, width] = array.shape;
    renamed[own] = own === TOKEN_TYPES ? { data: array.data.slice(0, width), shape: [width] } : array;
  }
  return renamed;
}

/** @param prefix goes before each name, to match the scope that the encoder is declared in */
export async function loadEncoderValues(source: string, config: EncoderConfig, prefix = ""): Promise<NamedArrays> {
  const { arrays } = await readSafetensors(await pretrainedFile(source, "model.safetensors"));
  const parameters = createParameters();
  textEncoder(parameters, config);
  return selectValues(parameters.all, fromHuggingFace(arrays), { source, prefix });
}

/**
 * All that a model needs of a pretrained encoder. `values` reads its weights, under `TEXT_SCOPE`.
 *
 * @param changes to its configuration; with fewer layers, the first ones are kept
 */
export async function loadEncoder(
  { encoder, tokenizer = encoder }: EncoderSource,
  changes?: Partial<EncoderConfig>,
): Promise<{ config: EncoderConfig; tokenizer: TokenizerFiles; values(): Promise<NamedArrays> }> {
  const config = { ...(await loadEncoderConfig(encoder)), ...changes };
  return {
    config,
    tokenizer: await loadTokenizerFiles(tokenizer),
    values: () => loadEncoderValues(encoder, config, TEXT_SCOPE),
  };
}
