import { KieError } from "@kie/document";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import { sendError } from "./answer-errors.ts";
import type { ServerContext } from "./context.ts";
import type { Dispatcher } from "./dispatcher.ts";
import type { JobBook } from "./job-book.ts";
import { prepareExport } from "./prepare-export.ts";
import { resultsOf } from "./results-of.ts";
import {
  exportQuery,
  extractQuery,
  extractQueryWithExport,
  failures,
  jobShape,
  resultShape,
  resultsShape,
} from "./shapes.ts";
import { acceptUploads, placeOf, readUploads } from "./uploads.ts";

interface Parts {
  context: ServerContext;
  dispatcher: Dispatcher;
  jobs: JobBook;
}

const params = z.object({ id: z.string().describe("As POST /v1/jobs gave it") });

const SCHEMAS = {
  extract: {
    operationId: "extract",
    summary: "Extract one file's fields",
    querystring: extractQueryWithExport,
    response: { 200: z.union([resultShape, resultsShape]), ...failures(404, 413, 415, 422, 429, 500, 503) },
  },
  add: {
    operationId: "addJob",
    summary: "Start a job of many files",
    querystring: extractQuery,
    response: { 202: jobShape, ...failures(404, 413, 429, 500, 503, 507) },
  },
  get: {
    operationId: "getJob",
    summary: "A job's progress and, once it is done, its results",
    params,
    querystring: exportQuery,
    response: { 200: jobShape, ...failures(404, 409, 503) },
  },
  remove: {
    operationId: "deleteJob",
    summary: "Stop a job, and drop its files and results",
    params,
    response: { 204: z.undefined(), ...failures(404, 503) },
  },
};

export const extractRoutes: FastifyPluginAsyncZod<Parts> = async (app, { context, dispatcher, jobs }) => {
  await acceptUploads(app, context);

  app.post("/v1/extract", { schema: SCHEMAS.extract }, async (request, reply) => {
    const toTask = dispatcher.prepare(request.query);
    const exporter = await prepareExport(context, request.query, reply);
    const gone = new AbortController();
    reply.raw.once("close", () => reply.raw.writableEnded || gone.abort(new KieError("cancelled", "The client left.")));
    const [upload, ...others] = await readUploads(request);
    if (others.length > 0) throw new KieError("bad-upload", "This takes one file. Send several to POST /v1/jobs.");
    const done = await dispatcher.run(toTask(upload), gone.signal);
    const { outcome, more } = done;
    if (!more && outcome.file === upload.name) {
      if ("error" in outcome) return sendError(reply, outcome);
      if (!request.query.split) return exporter.one(outcome);
    }
    return exporter.several({ file: upload.name, ...resultsOf([done]) });
  });

  app.post("/v1/jobs", { schema: SCHEMAS.add }, async (request, reply) => {
    const toTask = dispatcher.prepare(request.query);
    const job = await jobs.add((await readUploads(request)).map(toTask));
    // The job has a place of its own now.
    placeOf(request).leave();
    return reply.code(202).header("location", `/v1/jobs/${job.id}`).send(job);
  });

  app.get("/v1/jobs/:id", { schema: SCHEMAS.get }, async ({ params, query }, reply) =>
    (await prepareExport(context, query, reply)).job(await jobs.get(params.id)),
  );

  app.delete("/v1/jobs/:id", { schema: SCHEMAS.remove }, async ({ params }, reply) => {
    await jobs.remove(params.id);
    return reply.code(204).send();
  });
};
