import { encodeWindows, gridCells, type Windows, type WordTokenizer } from "@kie/bertgrid/encode";
import type { Page, ShapedArray } from "@kie/document";
import { featureCount, wordFeatures } from "@kie/word-features";
import { encodeImages } from "./encode-images.ts";
import { encodeOrder, type Order } from "./encode-order.ts";
import { canvasFor, type Frame } from "./frame.ts";
import type { Settings } from "./settings.ts";

const GRID_STRIDE = 8;

/** The network's inputs. Words are numbered through all the pages of the batch. */
export interface Inputs<T> extends Windows<T>, Order<T>, Record<string, T> {
  /** `[pages, height, width, 3]` */
  image: T;
  /** `[pages, height / 8, width / 8]` */
  cells: T;
  /** `[words, 4]`, in the image's pixels. */
  boxes: T;
  /** `[words]` */
  wordPages: T;
  /** `[words, features]` */
  features: T;
}

export function encodePages(
  pages: readonly Page[],
  frames: readonly Frame[],
  settings: Settings,
  tokenizer: WordTokenizer,
): Inputs<ShapedArray> {
  if (pages.length === 0 || pages.some(({ words }) => words.length === 0)) {
    throw new RangeError("Each page must have a word: a page without any has nothing to tag");
  }
  const canvas = canvasFor(frames);
  const boxes = frames.map((frame) => frame.boxes);
  const wordPages = Int32Array.from(pages.flatMap(({ words }, page) => words.map(() => page)));
  const words = wordPages.length;
  const tokens = pages.map((page) => page.words.map(({ text }) => tokenizer.tokenize(text)));
  return {
    ...encodeWindows(tokens, tokenizer, settings.encoder, settings.windows),
    ...encodeOrder(pages.map((page) => page.words.length)),
    image: encodeImages(pages, frames, canvas),
    cells: gridCells(boxes, {
      height: canvas.height / GRID_STRIDE,
      width: canvas.width / GRID_STRIDE,
      stride: GRID_STRIDE,
      literal: settings.literalGrid,
    }),
    boxes: { data: new Float32Array(boxes.flat(2)), shape: [words, 4] },
    wordPages: { data: wordPages, shape: [words] },
    features: {
      data: new Float32Array(pages.flatMap((page) => wordFeatures(page, settings.features).flat())),
      shape: [words, featureCount(settings.features)],
    },
  };
}
