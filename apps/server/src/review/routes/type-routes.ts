import { FIELD_TYPES, typeOf } from "@kie/document";
import { createFieldPicker, splitNames, toFile } from "@kie/export";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import type { ServerContext } from "../../context.ts";
import { confirmedResult } from "../cells/confirmed-result.ts";
import { changeField } from "../changes/change-field.ts";
import { removeType, renameType } from "../changes/change-type.ts";
import type { DeskKeeper } from "../open-desk.ts";
import { partyOf } from "../party-of.ts";

const params = z.object({ type: z.string() });
const name = z.string().transform((text) => text.normalize().replace(/\s+/g, " ").trim());
const fieldType = z.enum(FIELD_TYPES).refine((type) => !typeOf({ type }).hasChoices, "its choices must be declared");

export const typeRoutes: FastifyPluginAsyncZod<{ context: ServerContext; desk: DeskKeeper }> = async (
  app,
  { context, desk },
) => {
  app.post("/types", { schema: { body: z.object({ name }) } }, async ({ body }) => {
    const { workspace, view } = await desk.get(true);
    await workspace.addType(body.name);
    return view(body.name);
  });

  app.put("/types/:type", { schema: { params, body: z.object({ name }) } }, async ({ params: { type }, body }) => {
    const { workspace, runner, view } = await desk.get();
    const change = () => workspace.change(type, body.name, () => renameType(workspace, type, body.name));
    if (body.name !== type) await runner.whileIdle(type, change, { movesTo: body.name });
    return view(body.name);
  });

  const heir = z.object({ heir: z.string() });
  app.delete("/types/:type", { schema: { params, querystring: heir } }, async ({ params: { type }, query }) => {
    const { workspace, runner, view } = await desk.get();
    const change = () => workspace.change(type, query.heir, () => removeType(workspace, type, query.heir));
    await runner.whileIdle(type, change, { movesTo: null });
    return view(query.heir);
  });

  const field = z.object({ name, type: fieldType, group: name.optional() });
  app.post("/types/:type/fields", { schema: { params, body: field } }, async ({ params, body }) =>
    (await desk.get(true)).workspace.addField(params.type, body),
  );

  const fieldChange = z.object({
    name: z.string(),
    group: z.string().optional(),
    to: z.object({ name, type: fieldType.optional() }).optional(),
  });
  app.patch("/types/:type/fields", { schema: { params, body: fieldChange } }, async ({ params: { type }, body }) => {
    const { workspace, runner, view } = await desk.get(true);
    const plan = () => ({ writes: changeField(workspace, type, body, runner.history(type)[0]?.number ?? 0) });
    await runner.whileIdle(type, () => workspace.change(type, type, plan));
    return view(type);
  });

  app.post("/types/:type/lessons", { schema: { params } }, async ({ params }, reply) => {
    const { runner, view } = await desk.get();
    await runner.start(params.type);
    return reply.code(202).send(await view(params.type));
  });

  const run = params.extend({ number: z.coerce.number().int() });
  app.delete("/types/:type/lessons/:number", { schema: { params: run } }, async ({ params }) => {
    const { runner, view } = await desk.get();
    await runner.undo(params.type, params.number);
    return view(params.type);
  });

  app.put("/types/:type/lessons/:number", { schema: { params: run } }, async ({ params }) => {
    const { runner, view } = await desk.get();
    await runner.redo(params.type, params.number);
    return view(params.type);
  });

  const querystring = z.object({
    format: z.enum(["csv", "json", "xlsx", "ubl"]),
    group: z.string().optional(),
    fields: z.string().optional(),
  });
  app.get("/types/:type/export", { schema: { params, querystring } }, async ({ params, query }, reply) => {
    const { workspace } = await desk.get();
    const { schema, documents } = workspace.type(params.type);
    const results = [];
    for (const confirmed of [...documents.values()]) {
      const { inbox } = workspace;
      const document = inbox.entries.has(confirmed.id) ? await inbox.document(confirmed.id) : { pages: [] };
      const party = await partyOf(context.options, document, confirmed.values, schema);
      results.push({ ...confirmedResult(confirmed, document, schema), ...(party && { party }) });
    }
    const [{ format, group }, fields] = [query, splitNames(query.fields || undefined)];
    if (format === "json") return results.map(createFieldPicker([schema], fields));
    const { bytes, type } = await toFile(results, [schema], { format, group, fields });
    return reply.type(type).send(bytes);
  });
};
