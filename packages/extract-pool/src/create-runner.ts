import { type Document, localeConventions, naming } from "@kie/document";
import {
  checkPrecision,
  createExtractor,
  type Extractor,
  extractParts,
  faultOf,
  findModels,
  identify,
  type Memory,
  pickKnownModel,
  readsImages,
  unpackInput,
} from "@kie/extract";
import { chooseOcr, createReader } from "@kie/read";
import { openMemory } from "./open-memory.ts";
import type { Done, Reply, Task, Unpacked } from "./task.ts";

export interface Runner {
  /** Never rejects: a fault is a reply. */
  run(task: Task): Promise<Reply>;
  unpack(task: Task): Promise<Unpacked>;
  close(): Promise<void>;
}

/** A model that is replaced again and again must not fill the memory. */
const MAX_MODELS = 8;

/** Keeps what `load` gives for a key, unless it fails. */
function cached<K, V>(cache: Map<K, Promise<V>>, key: K, load: () => Promise<V>): Promise<V> {
  let loading = cache.get(key);
  if (!loading) {
    loading = load();
    loading.catch(() => cache.delete(key));
    cache.set(key, loading);
  }
  return loading;
}

const withoutImages = ({ pages, ...rest }: Document): Document => ({
  ...rest,
  pages: pages.map(({ image, ...page }) => page),
});

/** Does tasks in this process. They share one OCR engine, and each model is loaded when it is first needed. */
export function createRunner(threads?: number): Runner {
  const reader = createReader({ threads });
  const extractors = new Map<string | undefined, Promise<Extractor>>();
  const needsImages = new Map<string, Promise<boolean>>();
  let running = 0;

  const open = (model?: string) => cached(extractors, model, () => createExtractor({ model, threads }));

  async function unload(): Promise<void> {
    const loading = [...extractors.values()];
    extractors.clear();
    needsImages.clear();
    for (const one of await Promise.allSettled(loading)) if (one.status === "fulfilled") await one.value.close();
  }

  async function extract(task: Task, memory?: Memory): Promise<Done> {
    const { file, bytes, password, locale, precision, annotation } = task;
    const modelOf = (document: Document) => task.model ?? task.standIns?.[pickKnownModel(document, memory)];
    function images(document: Document): Promise<boolean> {
      const model = modelOf(document) ?? pickKnownModel(document, memory);
      return cached(needsImages, model, async () => readsImages((await findModels(model))[0].manifest.method));
    }
    // The reader names a path in its errors by itself.
    const named = <T>(work: () => T): T => (bytes ? naming(file, work) : work());
    const options = {
      words: task.words,
      password,
      ocr: task.ocr,
      ocrModels: task.ocrModels,
      // Any page of a stack may be for a model that looks at images.
      images: task.split || images,
      eInvoice: !task.pageOnly,
    };
    const document = await named(() => reader.read(bytes ?? file, options));
    async function extractPart(part: Document) {
      const extractor = await open(modelOf(part));
      const result = await extractor.extractDocument(part, { locale, precision, memory, schema: task.schema });
      return { part, result, identity: identify(result.fields, extractor.schemaFor(part), part) };
    }
    const parts = task.split ? await extractParts(document, extractPart) : [await extractPart(document)];
    if (annotation !== undefined) {
      const { annotate } = await import("./annotate.ts");
      const fields = parts.map(({ result }) => result.fields);
      if ((await annotate(bytes ?? file, fields, annotation, password)) === 0) {
        parts[0].result.warnings.push({ code: "not-annotated", message: "The file has no page image to draw on." });
      }
    }
    const drawing = task.withPictures ? await import("./draw-pictures.ts") : undefined;
    const pictures = drawing && (await named(() => drawing.drawPictures(bytes ?? file, password)));
    const [first, ...more] = parts.map(({ part, result, identity }): Done => {
      const [from, to] = result.pages ?? [1];
      return {
        outcome: { file, ...result },
        identity,
        ...(task.withDocument && { document: withoutImages(part), isPart: parts.length > 1 }),
        ...(pictures && { pictures: pictures.slice(from - 1, to) }),
      };
    });
    return more.length > 0 ? { ...first, more } : first;
  }

  return {
    async run(task) {
      running++;
      try {
        if (running === 1 && extractors.size > MAX_MODELS) await unload();
        if (task.locale !== undefined) localeConventions(task.locale);
        if (task.precision !== undefined) checkPrecision(task.precision);
        chooseOcr(task);
        await open(task.model);
        return await extract(task, await openMemory(task)).catch((error) => ({
          outcome: { file: task.file, error: faultOf(error, task.file) },
        }));
      } catch (error) {
        return { fatal: faultOf(error) };
      } finally {
        running--;
      }
    },
    unpack: async (task) => ({ entries: await unpackInput(task, task.password) }),
    close: async () => void (await Promise.all([unload(), reader.close()])),
  };
}
