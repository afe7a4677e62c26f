import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Document, parseSroieBoxes, parseWordsJson } from "@kie/document";
import { loadBytes, type Source } from "./load-bytes.ts";
import { naming } from "./name-errors.ts";
import type { OcrEngine } from "./ocr/engine.ts";
import { openImage } from "./open-image.ts";
import { recognisePage, uprightImage } from "./read-page.ts";
import { stemOf, WORDS_JSON } from "./words-files.ts";

export interface ReaderOptions {
  /** Opens encrypted PDFs. */
  password?: string;
  /** How many threads OCR may use. All cores by default. */
  threads?: number;
  /** Whether a `STEM.words.json` beside a file gives its words. True by default. */
  wordsBeside?: boolean;
}

export interface ReadOptions extends Pick<ReaderOptions, "password" | "wordsBeside"> {
  /** The path of a file that holds this document's words. OCR is then skipped. */
  words?: string;
}

export interface Reader {
  read(source: Source, options?: ReadOptions): Promise<Document>;
  /** Frees the OCR engine. */
  close(): Promise<void>;
}

export function createReader(defaults: ReaderOptions = {}): Reader {
  let engine: Promise<OcrEngine> | undefined;
  return {
    async read(source, options = {}) {
      const bytes = await naming(source, () => loadBytes(source));
      if (/^\s*\{/.test(new TextDecoder().decode(bytes.subarray(0, 64)))) {
        return naming(source, async () => parseWordsJson(new TextDecoder().decode(bytes)));
      }
      const [page] = (await naming(source, () => openImage(bytes, false))).pages;
      const beside = typeof source === "string" && join(dirname(source), stemOf(source) + WORDS_JSON);
      const path =
        options.words ??
        ((options.wordsBeside ?? defaults.wordsBeside ?? true) && beside && existsSync(beside) && beside);
      if (!path) {
        engine ??= import("./ocr/load-engine.ts").then(({ loadEngine }) => loadEngine(defaults.threads));
        const ocr = await engine;
        const found = await naming(source, () => recognisePage(page, ocr));
        return { pages: [{ ...found, image: await uprightImage(page, found) }] };
      }
      const words = await naming(path, async () => {
        const text = new TextDecoder().decode(await loadBytes(path));
        return path.endsWith(".json") ? parseWordsJson(text).pages[0].words : parseSroieBoxes(text);
      });
      const image = await naming(source, () => page.render(1024));
      return { pages: [{ width: page.width, height: page.height, words, image }] };
    },
    async close() {
      await (await engine)?.close();
      engine = undefined;
    },
  };
}
