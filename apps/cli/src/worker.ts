import { createExtractor, type Extractor, type ExtractorOptions } from "@kie/extract";
import { type Fault, faultOf, type Outcome } from "./outcome.ts";

export interface Task {
  /** The same for every task of a run. */
  options: ExtractorOptions;
  file: string;
  words?: string;
  /** Where to write its pages, less the ending. */
  annotation?: string;
}

/** A fatal fault is the model's, and would befall every file. */
export type Reply = Outcome | { fatal: Fault };

let extractor: Promise<Extractor> | undefined;

async function extractFile(extractor: Extractor, { options, file, words, annotation }: Task): Promise<Outcome> {
  const result = await extractor.extract(file, { words });
  if (annotation !== undefined) {
    const { annotate } = await import("./annotate.ts");
    if ((await annotate(file, result.fields, annotation, options.password)) === 0) {
      result.warnings.push({ code: "not-annotated", message: "The file has no page image to draw on." });
    }
  }
  return { file, ...result };
}

/** Extracts one file, in this process or in one of a pool, loading the model the first time. */
export default function work(task: Task): Promise<Reply> {
  extractor ??= createExtractor(task.options);
  return extractor.then(
    (loaded) => extractFile(loaded, task).catch((error) => ({ file: task.file, error: faultOf(error, task.file) })),
    (error) => ({ fatal: faultOf(error) }),
  );
}

export async function close(): Promise<void> {
  await (await extractor?.catch(() => undefined))?.close();
  extractor = undefined;
}
