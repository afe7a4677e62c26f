import { randomUUID } from "node:crypto";
import { createWriteStream, existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { KieError } from "@kie/document";
import { cacheFolder } from "./cache-folder.ts";

const HUB_NAME = /^(\w[\w.-]*(?:\/\w[\w.-]*)?)(?:@(\w[\w.-]*))?$/;

async function download(url: string, path: string): Promise<void> {
  const partial = `${path}.${randomUUID()}`;
  try {
    const token = process.env.HF_TOKEN;
    const response = await fetch(url, { headers: token ? { authorization: `Bearer ${token}` } : {} });
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    await mkdir(dirname(path), { recursive: true });
    await pipeline(response.body, createWriteStream(partial));
    await rename(partial, path);
  } catch (cause) {
    const message = `Could not download ${url} (${(cause as Error).message}). Check the name, or give a folder that holds the model.`;
    throw new KieError("download-failed", message, { cause });
  } finally {
    await rm(partial, { force: true });
  }
}

/**
 * The path of one file of a pretrained model. A download happens once, and is then kept.
 *
 * @param source a folder, or a Hugging Face name such as `timm/resnet18.a1_in1k`, which may end in `@revision`
 */
export async function pretrainedFile(source: string, file: string): Promise<string> {
  const match = existsSync(source) ? null : HUB_NAME.exec(source);
  if (!match) {
    if (existsSync(join(source, file))) return join(source, file);
    throw new KieError("model-not-found", `${source} is neither a folder with ${file} nor a Hugging Face name.`);
  }
  const [, name, revision = "main"] = match;
  const path = join(cacheFolder(), "pretrained", name, revision, file);
  const hub = process.env.HF_ENDPOINT || "https://huggingface.co";
  if (!existsSync(path)) await download(`${hub}/${name}/resolve/${revision}/${file}`, path);
  return path;
}
