import { join } from "node:path";
import { type Document, localeConventions } from "@kie/document";
import type { Reader, ReaderOptions, ReadOptions, Source } from "@kie/read";
import { checkPrecision } from "./confidence.ts";
import { findCandidates } from "./find-candidates.ts";
import { findModel } from "./find-model.ts";
import { loadCodec } from "./load-codec.ts";
import type { Manifest } from "./manifest.ts";
import { MODEL_FILES, readManifest } from "./model-folder.ts";
import { openNetwork } from "./network.ts";
import { type ResolveOptions, resolveDocument } from "./resolve-fields.ts";
import type { Result } from "./result.ts";

export interface ExtractorOptions extends ReaderOptions, Omit<ResolveOptions, "calibration"> {
  /** A model's folder, or a shipped model's name; `receipt` by default. */
  model?: string;
}

export interface Extractor {
  readonly manifest: Manifest;
  /** Reads a file, from its path or its bytes, and finds its fields. */
  extract(source: Source, options?: ReadOptions): Promise<Result>;
  /** Finds the fields of words that are already known. */
  extractDocument(document: Document): Promise<Result>;
  /** Frees the model and the OCR engine. */
  close(): Promise<void>;
}

/** Loads a model, to be used for any number of documents. */
export async function createExtractor(options: ExtractorOptions = {}): Promise<Extractor> {
  const { model, locale, precision, ...readerOptions } = options;
  if (locale !== undefined) localeConventions(locale);
  if (precision !== undefined) checkPrecision(precision);
  const folder = await findModel(model);
  const manifest = await readManifest(folder);
  const { name, version, schema, calibration } = manifest;
  const codec = await loadCodec(folder, manifest);
  const network = await openNetwork(join(folder, MODEL_FILES.graph), { threads: options.threads });
  let reader: Promise<Reader> | undefined;

  async function extractDocument(document: Document): Promise<Result> {
    const candidates = await findCandidates(document, codec, network.run);
    return {
      model: `${name}@${version}`,
      ...resolveDocument(document, candidates, schema, { calibration, locale, precision }),
    };
  }

  return {
    manifest,
    extractDocument,
    async extract(source, readOptions) {
      reader ??= import("@kie/read").then(({ createReader }) => createReader(readerOptions));
      const result = await extractDocument(await (await reader).read(source, readOptions));
      return typeof source === "string" ? { file: source, ...result } : result;
    },
    async close() {
      await Promise.all([network.close(), (await reader)?.close()]);
    },
  };
}
