import { workerData } from "node:worker_threads";
import type { TaggedDocument } from "@kie/document";
import Tinypool from "tinypool";
import { METHOD_TABLE } from "../method-names.ts";
import type { DrawPages } from "./drawn-pages.ts";
import { encodeBatch } from "./encode-batch.ts";
import type { ModelArguments } from "./encoders.ts";

// Tinypool puts its own data first.
const [description, pages, drawn] = workerData[1] as ModelArguments;
const model = (await METHOD_TABLE[description.method].training()).create(description, pages);
const draw: DrawPages | undefined = drawn && (await import(drawn.module)).default;

export default async function encode({
  batch,
  seed,
  step,
}: {
  batch: TaggedDocument[];
  seed: number;
  step: number;
}): Promise<unknown> {
  const pages = [...batch, ...((await draw?.(drawn?.options, seed, step)) ?? [])];
  // The arrays are moved, which costs the main thread nothing. They are copies, since a model may keep its own.
  const encoded = structuredClone(encodeBatch(model, pages, seed, step));
  const buffers = [encoded.inputs, encoded.targets].flatMap(Object.values).map(({ data }) => data.buffer);
  const moved = { [Tinypool.transferableSymbol]: [...new Set(buffers)], [Tinypool.valueSymbol]: encoded };
  return Tinypool.move(moved as unknown as ArrayBuffer);
}
