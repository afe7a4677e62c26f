import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { type Schema, spanFields } from "@kie/document";
import type { Manifest } from "./manifest.ts";
import { readManifest } from "./model-folder.ts";

/** A shipped model as the first release had it, less its calibration. Users' stored runs and schemas began from it. */
export const firstManifest = (name: string): Promise<Manifest> =>
  readManifest(fileURLToPath(new URL(`../../first-models/${name}`, import.meta.url)));

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** A three-way merge, in which the user's change wins. */
function merge(own: unknown, first: unknown, now: unknown): unknown {
  if (isDeepStrictEqual(own, first)) return now;
  if (!isRecord(own) || !isRecord(first) || !isRecord(now)) return own;
  const entries = Object.keys({ ...now, ...own }).map((key) => [key, merge(own[key], first[key], now[key])]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/**
 * Brings a user's copy of a shipped model's first schema up to date, and keeps what the user changed or added.
 * A copy that has all of today's fields was stored since, and stays as it is.
 */
export async function upgradeSchema(own: Schema, { name, schema }: Pick<Manifest, "name" | "schema">): Promise<Schema> {
  const stored = spanFields(own);
  if (Object.keys(spanFields(schema)).every((field) => Object.hasOwn(stored, field))) return own;
  return merge(own, (await firstManifest(name)).schema, schema) as Schema;
}
