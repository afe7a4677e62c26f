import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Candidate, type Document, type Schema, spanFields, type TaggedDocument } from "@kie/document";
import { findCandidates, findModel, MODEL_FILES, openNetwork, readManifest, readTokenizer } from "@kie/extract";
import { METHOD_TABLE, type MethodName, storedMethod } from "@kie/extract/methods";
import { readWeights } from "@kie/onnx";
import type { Start } from "@kie/tagging/method";
import { carryWeights } from "./carry-weights.ts";

/** Of spans this likely, no two of one field can overlap. */
const isBelieved = ({ probability }: Candidate): boolean => probability > 0.5;

/** A trained model that a run goes on from. */
export interface BaseModel {
  name: string;
  folder: string;
  method: MethodName;
  schema: Schema;
  /** @param oldName the field that each new field starts from; by default the one of the same name */
  start(oldName?: (field: string) => string | undefined): Start;
  /** The spans that it believes in, on each page. */
  findSpans(pages: readonly TaggedDocument[]): Promise<Candidate[][]>;
}

/** @param model a model's folder, or a shipped model's name */
export async function openBaseModel(model: string): Promise<BaseModel> {
  const folder = await findModel(model);
  const { name, version, method: stored, schema, settings } = await readManifest(folder);
  const method = storedMethod(folder, stored);
  const { hasEncoder, training } = METHOD_TABLE[method];
  const tokenizer = hasEncoder ? await readTokenizer(folder) : undefined;
  const old = (await training()).create({ method, settings, tokenizer, fields: Object.keys(spanFields(schema)) });
  const path = join(folder, MODEL_FILES.graph);
  // A damaged graph is refused here, before any document is read.
  await (await openNetwork(path)).close();
  const weights = readWeights(await readFile(path));
  const found = new WeakMap<Document, Candidate[]>();
  return {
    name: `${name}@${version}`,
    folder,
    method,
    schema,
    start: (oldName) => ({
      settings,
      tokenizer,
      pretrained: async (next) => carryWeights(weights, old.tags, next, oldName),
    }),
    async findSpans(pages) {
      const network = await openNetwork(path);
      try {
        for (const { document } of pages) {
          if (found.has(document)) continue;
          const candidates = await findCandidates(document, old, network.run);
          found.set(document, candidates.filter(isBelieved));
        }
      } finally {
        await network.close();
      }
      return pages.map(({ document }) => found.get(document) ?? []);
    },
  };
}
