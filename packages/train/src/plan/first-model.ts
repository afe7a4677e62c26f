import { fileURLToPath } from "node:url";
import { firstManifest, readTokenizer, SHIPPED } from "@kie/extract";
import type { BaseModel } from "./base-model.ts";

/** Both had this tokenizer. */
const TOKENIZER = fileURLToPath(new URL("../../first-tokenizer", import.meta.url));

/**
 * The model that a stopped run began from. The first release shipped other networks, whose descriptions are kept for
 * such runs. Their weights are not needed, since the checkpoint has its own, and today's model finds the spans.
 *
 * @param begunWith the method in the checkpoint, if there is one
 */
export async function asBegun(base: BaseModel, begunWith?: string): Promise<BaseModel> {
  const shipped = SHIPPED.find(({ folder }) => folder === base.folder);
  if (!shipped || begunWith === undefined || begunWith === base.method) return base;
  const { name, version, method, schema, settings } = await firstManifest(shipped.name);
  if (method !== begunWith) return base;
  const start = { settings, tokenizer: await readTokenizer(TOKENIZER), pretrained: async () => ({}) };
  return { ...base, name: `${name}@${version}`, method: method as BaseModel["method"], schema, start: () => start };
}
