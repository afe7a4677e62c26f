import type { FastifyPluginAsync } from "fastify";
import type { ZodTypeProvider } from "fastify-type-provider-zod";
import { z } from "zod";
import type { ServerContext } from "../context.ts";
import { openDesk } from "./open-desk.ts";
import { documentRoutes } from "./routes/document-routes.ts";
import { pageRoutes } from "./routes/page-routes.ts";
import { typeRoutes } from "./routes/type-routes.ts";

/** The review page at `/`, and its routes under `/v1/review`. */
export const review: FastifyPluginAsync<{ context: ServerContext }> = async (app, { context }) => {
  const desk = await openDesk(context);
  app.addHook("onClose", desk.close);
  // They serve the page and change with it, so they are no part of the published API.
  app.addHook("onRoute", (route) => {
    route.schema = { ...route.schema, hide: true };
  });
  await app.register(pageRoutes);
  await app.register(
    async (scope) => {
      scope.addHook("onRequest", async (_request, reply) => {
        reply.headers({ "cache-control": "no-store", "x-content-type-options": "nosniff" });
      });
      const querystring = z.object({ find: z.string(), latest: z.coerce.number().int().positive() }).partial();
      scope.withTypeProvider<ZodTypeProvider>().get("/", { schema: { querystring } }, async ({ query }) => {
        const { workspace, view, isRereading } = await desk.get();
        const types = await Promise.all([...workspace.types.keys()].map(view));
        return { types, documents: workspace.list(query), isRereading: isRereading() };
      });
      await scope.register(documentRoutes, { context, desk });
      await scope.register(typeRoutes, { context, desk });
    },
    { prefix: "/v1/review" },
  );
};
