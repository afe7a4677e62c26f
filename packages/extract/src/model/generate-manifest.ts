import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { DocumentType } from "@kie/document";
import { WEIGHTS_FILE } from "@kie/notices";
import { type Manifest, manifestShape } from "./manifest.ts";
import { MODEL_FILES, readManifest } from "./model-folder.ts";

/**
 * A shipped model's `model.json`, from its package's declarations and from what training left in its folder: settings,
 * calibration and tuned floors. The version ends with a digest of all that its results depend on.
 */
export async function generateManifest({ name, version, folder, schema }: DocumentType): Promise<Manifest> {
  const trained = await readManifest(folder);
  const fields = Object.fromEntries(
    Object.entries(schema.fields).map(([key, field]) => [key, { floor: trained.schema.fields[key]?.floor, ...field }]),
  );
  const manifest = manifestShape.parse({ ...trained, name, version, schema: { ...schema, fields } });
  const hash = createHash("sha256").update(JSON.stringify(manifest));
  for (const file of [join(folder, MODEL_FILES.graph), WEIGHTS_FILE]) hash.update(await readFile(file));
  return { ...manifest, version: `${version}+${hash.digest("hex").slice(0, 8)}` };
}
