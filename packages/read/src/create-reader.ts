import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Document, KieError, naming, type Page, stemOf, type Warning, WORDS_JSON } from "@kie/document";
import { loadBytes, type Source } from "./load-bytes.ts";
import type { OcrEngine } from "./ocr/engine.ts";
import { openFile } from "./open-file.ts";
import { parseWords } from "./parse-words.ts";
import { readPage, uprightImage } from "./read-page.ts";
import type { SourcePage } from "./source-page.ts";

export interface ReaderOptions {
  /** Opens encrypted PDFs. */
  password?: string;
  /** How many threads OCR may use. All cores by default. */
  threads?: number;
  /** Whether a `STEM.words.json` beside a file gives its words. True by default. */
  wordsBeside?: boolean;
  /** Replaces the embedded OCR engine. The caller closes it. */
  ocr?: OcrEngine;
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

function toDocument(pages: Page[], warnings: Warning[] = []): Document {
  return warnings.length > 0 ? { pages, warnings } : { pages };
}

/** A words file's pages, fitted to the document's own if it has any. */
async function givenWords(bytes: Buffer, images?: SourcePage[]): Promise<Document> {
  const { pages, warnings } = await parseWords(bytes);
  if (images && images.length !== pages.length) {
    throw new KieError(
      "words-mismatch",
      `these words are of ${pages.length} page(s), but the document has ${images.length}.`,
    );
  }
  const sizes = images?.map(({ width, height }) => ({ width, height }));
  return toDocument(
    pages.map((fit, index) => fit(sizes?.[index])),
    warnings,
  );
}

function wordsBesideOf(source: Source): string | undefined {
  const path = typeof source === "string" ? join(dirname(source), stemOf(source) + WORDS_JSON) : undefined;
  return path && existsSync(path) ? path : undefined;
}

/** A reader loads OCR when a page first needs it, and keeps it until `close`. */
export function createReader(defaults: ReaderOptions = {}): Reader {
  let embedded: Promise<OcrEngine> | undefined;
  async function engine(): Promise<OcrEngine> {
    if (defaults.ocr) return defaults.ocr;
    embedded ??= import("./ocr/load-engine.ts").then(({ loadEngine }) => loadEngine(defaults.threads));
    return embedded;
  }

  async function read(source: Source, options: ReadOptions = {}): Promise<Document> {
    const bytes = await naming(source, () => loadBytes(source));
    const file = await naming(source, () => openFile(bytes, options.password ?? defaults.password));
    try {
      const beside = file && (options.wordsBeside ?? defaults.wordsBeside ?? true);
      const path = options.words ?? (beside ? wordsBesideOf(source) : undefined);
      const fromPath = (words: string): Promise<Document> =>
        naming(words, async () => givenWords(await loadBytes(words), file?.pages));
      if (!file) {
        const itself = await naming(source, () => givenWords(bytes));
        return path ? await fromPath(path) : itself;
      }
      const given = path ? await fromPath(path) : undefined;
      const pages: Page[] = [];
      for (const [index, shown] of file.pages.entries()) {
        const page = given?.pages[index] ?? (await naming(source, () => readPage(shown, engine)));
        pages.push({ ...page, image: await naming(source, () => uprightImage(shown, page)) });
      }
      return toDocument(pages, given?.warnings);
    } finally {
      file?.close?.();
    }
  }

  return {
    read,
    async close() {
      const loaded = embedded;
      embedded = undefined;
      await (await loaded)?.close();
    },
  };
}
