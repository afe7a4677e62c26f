import type { Page, PageImage } from "@kie/document";
import { compose, mapBox, scaling } from "./frame.ts";
import type { OcrEngine } from "./ocr/engine.ts";
import type { SourcePage } from "./source-page.ts";
import { fromPageImage, toPageImage } from "./to-page-image.ts";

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

/** A page's words by OCR, in the page's own units. */
export async function recognisePage(source: SourcePage, engine: OcrEngine): Promise<Page> {
  const { width, height } = source;
  const side = Math.max(width, height);
  const image = await source.render(Math.round(side * Math.sqrt(OCR_PIXELS / (width * height))), "grey");
  const page = await engine.recognise(image);
  const scale = side / Math.max(image.width, image.height);
  const words = page.words.map((word) => ({ ...word, box: mapBox(scaling(scale), word.box) }));
  if (!page.original) return { width, height, words };
  const transform = [scaling(scale), page.original.transform, scaling(1 / scale)].reduce(compose);
  return { width: page.width * scale, height: page.height * scale, words, original: { width, height, transform } };
}
