import { KieError, naming } from "@kie/document";
import { checkFormat, createFieldPicker, type Exported, schemasOf, splitNames, toFile, toUbl } from "@kie/export";
import { type Result, withKnownFields } from "@kie/extract";
import { openMemory } from "@kie/extract-pool";
import type { FastifyReply } from "fastify";
import type { z } from "zod";
import type { ServerContext } from "./context.ts";
import type { Job } from "./job-book.ts";
import { memoryOf } from "./memory-of.ts";
import type { exportQuery } from "./shapes.ts";

/** Each gives the JSON to answer with, or sends another format itself. */
export interface Exporter {
  one<One extends Result>(result: One): Promise<One>;
  several<List extends { results: Exported[] }>(list: List): Promise<List>;
  job(job: Job): Promise<Job>;
}

/** Checks `format`, `fields` and `group`, before any file is read. */
export async function prepareExport(
  { models, options: served }: Pick<ServerContext, "models" | "options">,
  { group, format = group === undefined ? "json" : "csv", fields: list }: z.infer<typeof exportQuery>,
  reply: FastifyReply,
): Promise<Exporter> {
  const fields = splitNames(list);
  checkFormat({ format, fields, group });
  const trained = await Promise.all(models.names().map(async (name) => (await models.manifest(name)).schema));
  // A fault in the memory is reported with the file. With Redis, the files may be on the workers' machines alone.
  const hasColumns = fields || format !== "json";
  const memory = hasColumns
    ? await openMemory({ ocr: served.ocr, ocrModels: served.ocrModels, ...memoryOf(served, models.names()) }).catch(
        () => undefined,
      )
    : undefined;
  const schemas = withKnownFields(trained, memory);
  if (format === "json") {
    const pick = createFieldPicker(schemas, fields);
    return {
      one: async (result) => pick(result),
      several: async (list) => ({ ...list, results: list.results.map(pick) }),
      job: async (job) => ({ ...job, results: job.results?.map((result) => pick(result as Exported)) }) as Job,
    };
  }
  const options = { format, fields, group };
  if (fields || group !== undefined) await toFile([], schemas, options);

  async function send(results: Exported[]): Promise<never> {
    const shown = fields || group !== undefined ? schemas : schemasOf(results, schemas);
    const { bytes, type, extension } = await toFile(results, shown, options);
    return reply
      .type(type)
      .header("content-disposition", `attachment; filename="results.${extension}"`)
      .send(bytes) as never;
  }
  return {
    async one(result) {
      if (format !== "ubl") return send([result]);
      const { xml, leftOut } = await naming(result.file ?? "the file", async () => toUbl(result));
      if (leftOut.length > 0) reply.header("kie-left-out", leftOut.map(encodeURIComponent).join(","));
      return reply.type("application/xml; charset=utf-8").send(xml) as never;
    },
    several: ({ results }) => send(results),
    job({ results, done, total }) {
      if (results) return send(results as Exported[]);
      throw new KieError("job-running", `The job has done ${done} of its ${total} files. Ask again when it is done.`);
    },
  };
}
