import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Document, KieError, parseSroieBoxes, parseWordsJson } from "@kie/document";
import { loadBytes, type Source } from "./load-bytes.ts";
import { naming } from "./name-errors.ts";
import { openImage } from "./open-image.ts";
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
  return {
    async read(source, options = {}) {
      const bytes = await naming(source, () => loadBytes(source));
      if (/^\s*\{/.test(new TextDecoder().decode(bytes.subarray(0, 64)))) {
        return naming(source, async () => parseWordsJson(new TextDecoder().decode(bytes)));
      }
      const [page] = await naming(source, () => openImage(bytes));
      const beside = typeof source === "string" && join(dirname(source), stemOf(source) + WORDS_JSON);
      const path =
        options.words ??
        ((options.wordsBeside ?? defaults.wordsBeside ?? true) && beside && existsSync(beside) && beside);
      if (!path) throw new KieError("words-not-found", "no words were given for this image.");
      const words = await naming(path, async () => {
        const text = new TextDecoder().decode(await loadBytes(path));
        return path.endsWith(".json") ? parseWordsJson(text).pages[0].words : parseSroieBoxes(text);
      });
      const image = await naming(source, () => page.render(1024));
      return { pages: [{ width: page.width, height: page.height, words, image }] };
    },
    async close() {},
  };
}
