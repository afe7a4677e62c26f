import type { Box, PageImage, Word } from "@kie/document";

/** A page of an image or a PDF, as the file shows it. */
export interface SourcePage {
  /** In pixels, or for a PDF in points. */
  width: number;
  height: number;
  /** The whole page on white. An image is never enlarged. */
  render(longestSide: number, colour?: "grey"): Promise<PageImage>;
  /** A PDF's own text. Absent for an image. */
  text?(): PageText;
}

export interface PageText {
  /** The direction that most of the text runs in: radians, clockwise from the right. */
  angle: number;
  /** In no order. Empty if the text is missing or garbled. */
  words: Word[];
  /** Parts of the page that may show words that `words` lacks. */
  pictures: Box[];
}

export interface SourceFile {
  pages: SourcePage[];
  close?(): void;
}
