import { readFile } from "node:fs/promises";
import { KieError } from "@kie/document";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import type { ServerContext } from "../../context.ts";
import { acceptUploads, readUploads } from "../../uploads.ts";
import type { DeskKeeper } from "../open-desk.ts";
import { placesShape, textShape, valuesShape } from "../store/check-values.ts";

/** Room for some ten thousand line items. */
const VALUES_BYTES = 20_000_000;

const params = z.object({ id: z.string() });

const cellRequest = z.union([
  z.object({ field: z.string(), words: placesShape.min(1), taken: placesShape.optional() }),
  z.object({
    field: z.string(),
    text: textShape,
    before: z.object({ words: placesShape, pointed: z.boolean().optional() }).optional(),
  }),
]);

export const documentRoutes: FastifyPluginAsyncZod<{ context: ServerContext; desk: DeskKeeper }> = async (
  app,
  { context, desk },
) => {
  const workspace = async (toSave?: boolean) => (await desk.get(toSave)).workspace;

  await app.register(async (scope: typeof app) => {
    await acceptUploads(scope, context);
    const querystring = z
      .object({ name: z.string(), type: z.string(), password: z.string(), split: z.stringbool() })
      .partial();
    scope.post("/documents", { schema: { querystring } }, async (request) => {
      const [upload, another] = await readUploads(request);
      if (another) throw new KieError("bad-upload", "Send one file in each request.");
      return (await workspace(true)).add(upload, request.query);
    });
  });

  app.get("/documents/:id", { schema: { params } }, async ({ params }) => {
    const own = await workspace();
    await own.refresh(params.id);
    return own.forms.view(own.summary(params.id));
  });

  app.post("/documents/:id/split", { schema: { params } }, async ({ params }) => (await workspace()).split(params.id));

  app.delete("/documents/:id", { schema: { params } }, async ({ params }) => {
    await (await workspace()).remove(params.id);
    return {};
  });

  app.get(
    "/documents/:id/pages/:page",
    { schema: { params: params.extend({ page: z.coerce.number().int() }) } },
    async ({ params }, reply) => {
      const path = (await workspace()).inbox.picture(params.id, params.page);
      if (!path) throw new KieError("page-not-found", "The document has no picture of that page.");
      return reply.type("image/jpeg").send(await readFile(path));
    },
  );

  // These two change nothing.
  app.post("/documents/:id/cell", { schema: { params, body: cellRequest } }, async ({ params, body }) =>
    (await workspace()).forms.read(params.id, body),
  );
  app.post(
    "/documents/:id/check",
    { schema: { params, body: valuesShape }, bodyLimit: VALUES_BYTES },
    async ({ params, body }) => (await workspace()).forms.check(params.id, body),
  );

  app.delete("/documents/:id/values", { schema: { params } }, async ({ params }) => {
    const own = await workspace();
    await own.putBack(params.id);
    return own.summary(params.id);
  });

  app.put(
    "/documents/:id/values",
    {
      schema: { params, querystring: z.object({ seen: z.string().optional() }), body: valuesShape },
      bodyLimit: VALUES_BYTES,
    },
    async ({ params, query, body }) => (await workspace()).confirm(params.id, body, query.seen),
  );

  app.put(
    "/documents/:id/type",
    { schema: { params, body: z.object({ type: z.string() }) } },
    async ({ params, body }) => {
      const own = await workspace();
      await own.refresh(params.id, body.type);
      return own.summary(params.id);
    },
  );
};
