import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Candidate, KieError, type Schema, spanFields, type TaggedDocument } from "@kie/document";
import { findCandidates, findModel, MODEL_FILES, openNetwork, readManifest, readTokenizer } from "@kie/extract";
import { readWeights } from "@kie/onnx";
import { carryWeights } from "./carry-weights.ts";
import { METHODS, type Method } from "./method-names.ts";
import { createModel, type Start } from "./methods.ts";

/** Of spans this likely, no two of one field can overlap. */
const BELIEVED = 0.5;

/** A trained model that a run goes on from. */
export interface BaseModel {
  name: string;
  method: Method;
  schema: Schema;
  start: Start;
  digest: string;
  /** The pages, with what the model itself finds of these fields as their labels. That keeps it from forgetting them. */
  selfLabel(pages: readonly TaggedDocument[], fields: readonly string[]): Promise<TaggedDocument[]>;
}

const overlap = (a: Omit<Candidate, "probability">, b: Candidate): boolean => a.start < b.end && b.start < a.end;

/** @param model a model's folder, or a shipped model's name */
export async function openBaseModel(model: string): Promise<BaseModel> {
  const folder = await findModel(model);
  const { name, version, method: stored, schema, settings } = await readManifest(folder);
  const method = METHODS.find((known) => known === stored);
  if (!method)
    throw new KieError("newer-model", `${folder}: this version of KIE can't train "${stored}". Upgrade KIE.`);
  const tokenizer = method === "ngram-classifier" ? undefined : await readTokenizer(folder);
  const old = createModel(method, { settings, tokenizer }, Object.keys(spanFields(schema)));
  const path = join(folder, MODEL_FILES.graph);
  await (await openNetwork(path)).close();
  const graph = await readFile(path);
  return {
    name: `${name}@${version}`,
    method,
    schema,
    start: { settings, tokenizer, pretrained: async (next) => carryWeights(readWeights(graph), old.tags, next) },
    digest: createHash("sha256").update(graph).digest("hex"),
    async selfLabel(pages, fields) {
      if (fields.length === 0) return [...pages];
      const network = await openNetwork(graph);
      const labelled: TaggedDocument[] = [];
      try {
        for (const { document, spans, unlabelled } of pages) {
          const candidates = (await findCandidates(document, old, network.run)).filter(
            (candidate) => fields.includes(candidate.field) && candidate.probability > BELIEVED,
          );
          // Where it finds a field on words that the user gave to another, neither is taken as wrong.
          const contested = candidates
            .filter((found) => spans.some((span) => overlap(span, found)))
            .map(({ field }) => field);
          labelled.push({
            document,
            spans: [...spans, ...candidates.filter(({ field }) => !contested.includes(field))],
            unlabelled: unlabelled.filter((field) => !fields.includes(field) || contested.includes(field)),
          });
        }
      } finally {
        await network.close();
      }
      return labelled;
    },
  };
}
