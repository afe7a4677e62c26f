import { memoized } from "@kie/document";
import { createMemoryOpener, type Memory, type MemoryOptions } from "@kie/extract";
import { createReader } from "@kie/read";
import type { Task } from "./task.ts";

/** For each way of reading, given as JSON. The OCR engine is freed again, since known documents are read only once. */
const openerFor = memoized((settings: string) => {
  const reader = createReader({ ...JSON.parse(settings), images: false, eInvoice: false });
  const open = createMemoryOpener((source, options) => reader.read(source, options));
  let running = 0;
  return (options: MemoryOptions) => {
    running++;
    return open(options).finally(() => (--running === 0 ? reader.close() : undefined));
  };
});

/** A task's known documents and parties, as they are now. All tasks of a process share what has been indexed. */
export function openMemory({
  known,
  confirmed,
  parties,
  ocr,
  ocrModels,
}: MemoryOptions & Pick<Task, "ocr" | "ocrModels">): Promise<Memory | undefined> {
  return openerFor(JSON.stringify({ ocr, ocrModels }))({ known, confirmed, parties });
}
