import type { PageImage } from "@kie/document";
import { loadBytes, type Source } from "./load-bytes.ts";
import { naming } from "./name-errors.ts";
import { openImage } from "./open-image.ts";

export interface RenderOptions {
  /** Opens an encrypted PDF. */
  password?: string;
  /** In pixels; 2000 by default. Images are not enlarged. */
  longestSide?: number;
}

/** A page as the file shows it. Results' boxes are in the frame of `width` and `height`, which `image` covers. */
export interface RenderedPage {
  width: number;
  height: number;
  image: PageImage;
}

/** Draws a file's pages one at a time, for people to look at. A file that holds only words yields none. */
export async function* renderPages(source: Source, options: RenderOptions = {}): AsyncGenerator<RenderedPage> {
  if (typeof source === "string" && source.endsWith(".json")) return;
  for (const { width, height, render } of (await naming(source, async () => openImage(await loadBytes(source), false)))
    .pages) {
    yield { width, height, image: await render(options.longestSide ?? 2000) };
  }
}
