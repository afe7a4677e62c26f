import { join } from "node:path";
import { type Example, splitValidation } from "@kie/datasets";
import { allFields, type DocumentType, type RecipeSource } from "@kie/document";
import type { Reader } from "@kie/read";
import { GENERATORS } from "@kie/synth";
import type { DrawnPages } from "@kie/train";
import { openDataset, readOnce, throughOcr } from "@kie/train/data";
import { drawnPages } from "./draw-pages.ts";
import { renameFields } from "./rename-fields.ts";
import { cord } from "./sources/cord.ts";
import { labelledByHash } from "./sources/labelled-by-hash.ts";
import { softmatic } from "./sources/softmatic.ts";
import type { Source, SourceExample } from "./sources/source.ts";
import { throughTextLayer } from "./through-text-layer.ts";

type Part = "train" | "validation";

export interface RecipeOptions {
  /** The folder of each of the recipe's datasets. */
  folders: Record<string, string>;
  /** Keeps the OCR's words. */
  work: string;
  reader: Reader;
}

/** The collections that are no dataset folders, by the names that recipes give them. */
const SOURCES: Record<string, Source | undefined> = {
  "my-receipts": labelledByHash("my-receipts"),
  "open-books": labelledByHash("open-books"),
  softmatic,
  cord,
};

const datasetFolder: Source = async (folder, reader) => (await openDataset(folder, reader, ({ train }) => train)).train;

function partOf(examples: SourceExample[], part: Part, share = 0.1): SourceExample[] {
  const issuerOf = ({ id, issuer = id }: SourceExample): string => issuer;
  const issuers = [...new Set(examples.map(issuerOf))].map((id) => ({ id }));
  const held = new Set((share === 1 ? issuers : splitValidation(issuers, { share }).validation).map(({ id }) => id));
  return examples.filter((example) => held.has(issuerOf(example)) === (part === "validation"));
}

/** The documents that a recipe lists. A real one that is held out is learnt in none of its readings. */
export async function recipeData(
  { recipe, schema }: Pick<DocumentType, "recipe" | "schema">,
  { folders, work, reader }: RecipeOptions,
): Promise<Record<Part, Example[]> & { drawn: DrawnPages }> {
  const cache = join(work, "ocr");
  const known = allFields(schema);
  const withOwnFields = (example: Example): Example => ({
    ...example,
    fields: Object.fromEntries(Object.entries(example.fields).filter(([name]) => Object.hasOwn(known, name))),
  });

  const readings = {
    ocr: (example: Example): Example => throughOcr(example, reader, cache),
    layer: (example: Example): Example => throughTextLayer(example, cache),
  };

  async function examplesOf(source: RecipeSource, part: Part): Promise<Example[]> {
    if ("generator" in source) {
      const { generator, seed, count } = source;
      return Promise.all(Array.from({ length: count }, (_, index) => GENERATORS[generator]({ seed, index })));
    }
    const { dataset, type, heldOut, rename = {}, words } = source;
    const all = await (SOURCES[dataset] ?? datasetFolder)(folders[dataset], reader, cache);
    return partOf(all, part, heldOut)
      .filter((example) => !type || example.type === type)
      .map((example) => withOwnFields(renameFields(words ? readings[words](example) : example, rename)));
  }

  async function gather(part: Part): Promise<Example[]> {
    const lists: Example[][] = [];
    for (const source of recipe[part]) {
      lists.push(...Array(source.repeats ?? 1).fill((await examplesOf(source, part)).map(readOnce)));
    }
    return lists.flat();
  }
  return {
    train: await gather("train"),
    validation: await gather("validation"),
    drawn: drawnPages({ schema, sources: recipe.drawn }),
  };
}
