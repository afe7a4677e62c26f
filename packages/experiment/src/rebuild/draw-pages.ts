import { tagDocument } from "@kie/datasets";
import type { Schema, TaggedDocument, TrainingRecipe } from "@kie/document";
import { GENERATORS } from "@kie/synth";
import type { DrawnPages, DrawPages } from "@kie/train";
import { splitPages } from "@kie/train/data";

interface Options {
  schema: Schema;
  sources: TrainingRecipe["drawn"];
}

/** A recipe's generated pages, as `train` takes them. */
export const drawnPages = (options: Options): DrawnPages => ({ module: import.meta.url, options });

const drawPages: DrawPages<Options> = async ({ schema, sources }, seed, step) => {
  const drawn: TaggedDocument[] = [];
  for (const { generator, pages } of sources) {
    const wanted = drawn.length + pages;
    // A long document fills several places, so this step's indices never run out.
    for (let index = step * pages; index < (step + 1) * pages && drawn.length < wanted; index++) {
      const example = await GENERATORS[generator]({ seed, index });
      const document = await example.load({ image: false });
      drawn.push(...splitPages(tagDocument(document, example.fields, schema, example.groups, example)));
    }
  }
  return drawn;
};

export default drawPages;
