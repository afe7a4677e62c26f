import { normalizeBox, type Page, type PageImage, unionBox } from "@kie/document";
import { cornersOf, type FoundWord } from "./found-page.ts";
import { mapPoint, scaling } from "./frame.ts";
import type { OcrEngine } from "./ocr/engine.ts";
import { quantile } from "./quantile.ts";
import { scalePage } from "./scale-page.ts";
import type { SourcePage } from "./source-page.ts";
import { fromPageImage, toPageImage } from "./to-page-image.ts";
import { uprightPage } from "./upright-page.ts";
import { withoutStrayMarks } from "./without-stray-marks.ts";

/** The longest side of `Page.image`. */
const IMAGE_SIDE = 1024;
/** An A4 sheet at about 350 dpi. */
const OCR_PIXELS = 12_000_000;

/** The page's picture, turned as its words were. */
export async function uprightImage(source: SourcePage, { original }: Page): Promise<PageImage> {
  const image = await source.render(IMAGE_SIDE);
  if (!original) return image;
  const [cos, sin] = original.transform;
  const grey = image.channels === 1;
  const turned = fromPageImage(image).rotate((-Math.atan2(sin, cos) * 180) / Math.PI, { background: "white" });
  return toPageImage(fromPageImage(await toPageImage(turned, 2 * IMAGE_SIDE, grey)), IMAGE_SIDE, grey);
}

/** Paints over words that are known already, so that OCR reads only the rest. */
function paintOut({ width, height, data }: PageImage, words: FoundWord[], scale: number): void {
  for (const { corners } of words) {
    const box = unionBox(corners.map(([x, y]) => [x / scale - 2, y / scale - 2, x / scale + 2, y / scale + 2]));
    const [left, top, right, bottom] = normalizeBox(box, { width, height }).map(Math.round);
    const ground = quantile(data.subarray(top * width + left, top * width + right));
    for (let y = top; y < bottom; y++) data.fill(ground, y * width + left, y * width + right);
  }
}

async function recognise(source: SourcePage, engine: () => Promise<OcrEngine>, known: FoundWord[]): Promise<Page> {
  const { width, height } = source;
  const side = Math.max(width, height);
  const image = await source.render(Math.round(side * Math.sqrt(OCR_PIXELS / (width * height))), "grey");
  const scale = side / Math.max(image.width, image.height);
  paintOut(image, known, scale);
  return scalePage(await (await engine()).recognise(image), { width, height });
}

/** A page's words: a PDF's own as far as they go, and OCR's for the rest. */
export async function readPage(source: SourcePage, engine: () => Promise<OcrEngine>): Promise<Page> {
  const { words: own, complete } = source.text?.() ?? { words: [], complete: false };
  if (complete) return uprightPage(source, own);
  const page = await recognise(source, engine, own);
  if (own.length === 0) return page;
  const transform = page.original?.transform ?? scaling(1);
  const rest = withoutStrayMarks(page.words).map(({ box, ...word }) => ({
    ...word,
    corners: cornersOf(box).map((point) => mapPoint(transform, point)),
  }));
  return uprightPage(source, [...own, ...rest]);
}
