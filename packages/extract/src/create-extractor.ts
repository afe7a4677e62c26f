import { checkWordLimits, type Document, localeConventions, type Schema, type Warning } from "@kie/document";
import type { Memory, MemoryOptions } from "@kie/memory";
import type { Reader, ReaderOptions, ReadOptions, Source } from "@kie/read";
import { checkPrecision } from "./confidence/confidence.ts";
import { type ExtractAllOptions, extractAll, type Sources } from "./inbox/extract-all.ts";
import type { Outcome } from "./inbox/outcome.ts";
import { createMemoryOpener } from "./memory/open-memory.ts";
import { NO_MODEL, ownSchema, pickKnownModel } from "./memory/pick-type.ts";
import { findModels } from "./model/find-model.ts";
import { readsImages } from "./model/load-codec.ts";
import type { Manifest } from "./model/manifest.ts";
import { type OpenModel, openModel } from "./model/open-model.ts";
import type { Shipped } from "./model/shipped.ts";
import { type ResolveOptions, resolveDocument } from "./resolve-fields.ts";
import type { Fields, FieldsOf, Result } from "./result/result.ts";

export interface ExtractorOptions
  extends Omit<ReaderOptions, "eInvoice">,
    Omit<ResolveOptions, "calibration">,
    MemoryOptions {
  /** A model's folder, or a shipped model's name. By default, `receipt` or `invoice` is picked for each document. */
  model?: string;
  /** Ignores an e-invoice's XML. */
  pageOnly?: boolean;
}

/** What may be given for one document, in place of the extractor's own. */
export interface DocumentOptions extends Pick<ResolveOptions, "locale" | "precision"> {
  /** One that several extractors share. */
  memory?: Memory;
  /** Reads it as this type, by memory alone. */
  schema?: Schema;
}

/** The fields of the shipped model of this name. */
export type ShippedFields<Name extends Shipped["name"]> = FieldsOf<Extract<Shipped, { name: Name }>["schema"]>;

type EveryShipped = { [Name in Shipped["name"]]: (fields: ShippedFields<Name>) => void }[Shipped["name"]];
/** Those of whichever shipped model is picked. */
type PickedFields = Fields & (EveryShipped extends (fields: infer All) => void ? Partial<All> : never);

export interface Extractor<Found = Fields> {
  /** The model's, or the default model's where none was named. */
  readonly manifest: Manifest;
  /** What was left out of `known` and `parties` at the start, and why. */
  readonly warnings: Warning[];
  /** Reads a file, from its path or its bytes, and finds its fields. */
  extract(source: Source, options?: ReadOptions): Promise<Result<Found>>;
  /** Yields every document of one file or many, also of emails and archives. A file that fails yields its `error`. */
  extractAll(sources: Sources, options?: ExtractAllOptions): AsyncGenerator<Outcome<Found>>;
  /** Finds the fields of words that are already known. */
  extractDocument(document: Document): Promise<Result<Found>>;
  /** The options replace the extractor's, for this document. */
  extractDocument(document: Document, options: DocumentOptions): Promise<Result<Found>>;
  /** The schema of the model that a document gets. */
  schemaFor(document: Document): Schema;
  /** Frees the models and the OCR engine. A later document loads them again. */
  close(): Promise<void>;
}

/** Loads a model, to be used for any number of documents. With none named, each is loaded when it is first picked. */
export function createExtractor<Name extends Shipped["name"]>(
  options: ExtractorOptions & { model: Name },
): Promise<Extractor<ShippedFields<Name>>>;
export function createExtractor(options?: ExtractorOptions & { model?: undefined }): Promise<Extractor<PickedFields>>;
export function createExtractor(options?: ExtractorOptions): Promise<Extractor>;
export async function createExtractor(options: ExtractorOptions = {}): Promise<Extractor<unknown>> {
  const { model, locale, precision, pageOnly, known, confirmed, parties, ...readerOptions } = options;
  if (locale !== undefined) localeConventions(locale);
  if (precision !== undefined) checkPrecision(precision);
  const models = await findModels(model);
  const opened = new Map<string, Promise<OpenModel>>();
  let reader: Promise<Reader> | undefined;

  function open({ folder, manifest }: (typeof models)[number]): Promise<OpenModel> {
    const loading = opened.get(folder) ?? openModel(folder, manifest, options.threads);
    opened.set(folder, loading);
    return loading;
  }
  if (models.length === 1) await open(models[0]);

  const openMemory = createMemoryOpener((source, own) => read(source, { ...own, images: false }));
  let latest: Memory | undefined;
  /** The schema that each document was read by. */
  const schemas = new WeakMap<Document, Schema>();

  function modelFor(document: Document, memory = latest): (typeof models)[number] {
    const picked = models.length > 1 ? pickKnownModel(document, memory) : undefined;
    return models.find(({ manifest }) => manifest.name === picked) ?? models[0];
  }

  async function extractDocument(whole: Document, own?: DocumentOptions): Promise<Result> {
    checkWordLimits(whole.pages);
    const document = pageOnly ? { ...whole, eInvoice: undefined } : whole;
    latest = await openMemory({ known, confirmed, parties });
    const memory = own?.memory ?? latest;
    const picked = modelFor(document, memory);
    const untrained = own?.schema ?? (models.length > 1 ? ownSchema(document, memory) : undefined);
    const { name, version, schema, calibration } = untrained
      ? { ...NO_MODEL, schema: untrained, calibration: null }
      : picked.manifest;
    schemas.set(whole, schema);
    const candidates =
      document.pages.length > 0 && !untrained ? await (await open(picked)).findCandidates(document) : [];
    const settings = { calibration, locale: own?.locale ?? locale, precision: own?.precision ?? precision };
    const resolved = memory
      ? (await import("./memory/resolve-with-memory.ts")).resolveWithMemory(
          memory,
          document,
          candidates,
          schema,
          settings,
        )
      : resolveDocument(document, candidates, schema, settings);
    return { model: `${name}@${version}`, ...(document.ocr && { ocr: document.ocr }), ...resolved };
  }

  const images = (document: Document) => readsImages(modelFor(document).manifest.method);
  const eInvoice = !pageOnly;
  async function read(source: Source, readOptions?: ReadOptions): Promise<Document> {
    reader ??= import("@kie/read").then(({ createReader }) => createReader({ images, ...readerOptions, eInvoice }));
    return (await reader).read(source, readOptions);
  }
  const schemaFor = (document: Document) => schemas.get(document) ?? modelFor(document).manifest.schema;
  latest = await openMemory({ known, confirmed, parties });
  return {
    manifest: models[0].manifest,
    warnings: latest?.warnings ?? [],
    extractDocument,
    schemaFor,
    extractAll: (sources, own) =>
      extractAll({ read, extractDocument, schemaFor }, sources, { password: options.password, ...own }),
    async extract(source, readOptions) {
      const result = await extractDocument(await read(source, readOptions));
      return typeof source === "string" ? { file: source, ...result } : result;
    },
    async close() {
      const loading = [...opened.values()];
      opened.clear();
      const loaded = await Promise.allSettled(loading);
      const closing = loaded.map((one) => one.status === "fulfilled" && one.value.close());
      await Promise.all([...closing, (await reader)?.close()]);
    },
  };
}
