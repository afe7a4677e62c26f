import type { Document } from "@kie/document";
import { checkRange } from "../check-range.ts";
import { capture } from "../page/capture.ts";
import { drawSheets } from "../page/draw-sheets.ts";
import { checkSeeds } from "../random.ts";
import { type Generated, MAX_COUNT, writeGenerated } from "../write-generated.ts";
import { SCHEMAS } from "./fields.ts";
import { asScan, drawTemplate, type TemplateOptions } from "./generate.ts";
import type { Genre } from "./template.ts";

export interface WriteFromTemplatesOptions extends Pick<TemplateOptions, "seed" | "templates"> {
  count: number;
  /** No images, which take most of the time. */
  wordsOnly?: boolean;
  /** Called after each document. */
  onDocument?: () => void;
}

/** Writes a seed's first `count` documents as a dataset folder, which must be new or empty. */
export async function writeFromTemplates(
  genre: Genre,
  folder: string,
  options: WriteFromTemplatesOptions,
): Promise<void> {
  const { count, seed, templates, wordsOnly, onDocument } = options;
  checkRange("count", count, 1, MAX_COUNT);
  checkSeeds({ seed });
  const make = async (index: number): Promise<{ image?: Buffer; document: Document }> => {
    const drawn = drawTemplate(genre, { seed, index, templates });
    if (genre === "receipts") {
      const { jpeg, page } = await capture(drawn.sheets[0], drawn.random);
      return { image: wordsOnly ? undefined : jpeg, document: { pages: [page] } };
    }
    const { document, views, scanned } = asScan(drawn);
    return { image: wordsOnly ? undefined : await drawSheets(drawn.sheets, views, scanned, drawn.random), document };
  };
  const train = Array.from(
    { length: count },
    (_, index): Generated => ({
      id: `template-${genre}-${seed}-${String(index).padStart(6, "0")}`,
      exact: true,
      labels: () => drawTemplate(genre, { seed, index, templates }),
      make: () => make(index),
    }),
  );
  const extension = wordsOnly ? undefined : genre === "receipts" ? "jpg" : "tif";
  await writeGenerated(folder, { schema: SCHEMAS[genre], extension, train, test: [] }, onDocument);
}
