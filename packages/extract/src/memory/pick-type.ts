import type { Document, Schema } from "@kie/document";
import type { Memory } from "@kie/memory";
import { pickModel } from "../model/pick-model.ts";

/** What a result names as its model if it has none. */
export const NO_MODEL = { name: "known", version: "1" };

/** The shipped model for a document: that of the known document which it is like, or else the one that suits it. */
export function pickKnownModel(document: Document, memory?: Memory): string {
  const [match] = document.eInvoice ? [] : (memory?.match(document) ?? []);
  return (match?.issuer && match.type) ?? pickModel(document);
}

/** The schema of the known document that a document is like, if that is of a type which has no shipped model. */
export function ownSchema(document: Document, memory?: Memory): Schema | undefined {
  const [match] = document.eInvoice ? [] : (memory?.match(document) ?? []);
  return match && match.type === undefined ? match.schema : undefined;
}
