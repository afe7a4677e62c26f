import type { Page, PageImage } from "@kie/document";

/** What `createReader` needs of an OCR engine. */
export interface OcrEngine {
  /**
   * The words of a grey image, in reading order and in its pixels. If the engine turned or straightened the page, the
   * page's `original` maps back to the image.
   */
  recognise(image: PageImage): Promise<Page>;
  close(): Promise<void>;
}
