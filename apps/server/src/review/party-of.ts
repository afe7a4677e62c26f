import { resolve } from "node:path";
import type { Document, Schema } from "@kie/document";
import type { Result } from "@kie/extract";
import { openMemory } from "@kie/extract-pool";
import { matchParty, rolesOf, type Trait } from "@kie/memory";
import type { ServeOptions } from "../serve-options.ts";
import { own } from "./form/slots.ts";
import type { Values } from "./views.ts";

/** The listed supplier that a document's values name. It is never stored, so it follows corrections and the list. */
export async function partyOf(
  { parties: path, redis }: ServeOptions,
  document: Document,
  { fields }: Values,
  schema: Schema,
): Promise<Result["party"]> {
  // With Redis, the list may be on the workers' machines alone.
  const memory = await openMemory({ parties: path && resolve(path) }).catch((error) => {
    if (!redis) throw error;
  });
  const roles = rolesOf(schema);
  if (!memory?.parties || roles.name.length === 0) return undefined;
  const claims = (trait: Trait) =>
    roles[trait].flatMap((name) => own(fields, name)?.value ?? []).map((text) => ({ text, probability: 1 }));
  const match = matchParty(memory.parties, document, {
    name: claims("name"),
    taxId: claims("taxId"),
    account: claims("account"),
  });
  return match && !match.doubt ? { id: match.party.id, name: match.party.name[0] } : undefined;
}
