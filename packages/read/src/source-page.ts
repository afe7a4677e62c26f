import type { PageImage } from "@kie/document";
import type { FoundWord } from "./found-page.ts";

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
  /** Those that are sound, in no order. */
  words: FoundWord[];
  /** False if the page may show more: in a picture, drawn in outline, or in a font that doesn't name its letters. */
  complete: boolean;
}

export interface SourceFile {
  pages: SourcePage[];
  close?(): void;
}
