import { join } from "node:path";
import type { Candidate, Document, NamedArrays } from "@kie/document";
import {
  findCandidates,
  findModel,
  loadCodec,
  type Manifest,
  MODEL_FILES,
  openNetwork,
  readManifest,
} from "@kie/extract";

export interface OpenModel {
  manifest: Manifest;
  /** @param alter sees, and may change, each page's inputs on their way to the network */
  candidates(document: Document, alter?: (inputs: NamedArrays) => NamedArrays): Promise<Candidate[]>;
  close(): Promise<void>;
}

/** Opens a model for its spans, which an extractor keeps to itself. */
export async function openModel(name: string): Promise<OpenModel> {
  const folder = await findModel(name);
  const manifest = await readManifest(folder);
  const codec = await loadCodec(folder, manifest);
  const network = await openNetwork(join(folder, MODEL_FILES.graph));
  return {
    manifest,
    candidates: (document, alter = (inputs) => inputs) =>
      findCandidates(document, codec, (inputs) => network.run(alter(inputs))),
    close: network.close,
  };
}
