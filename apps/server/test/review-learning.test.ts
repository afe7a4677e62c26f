import { existsSync } from "node:fs";
import { cp, mkdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { recordSource } from "@kie/datasets";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { startServer } from "../scripts/review-client.js";
import { scratchFolder, ticket, typedCell } from "./review-documents.ts";

const root = scratchFolder();
const data = join(root, "data");
afterAll(() => rm(root, { recursive: true }));

async function start(options, env) {
  const server = await startServer({ data, ...options }, env);
  onTestFinished(() => server.stop());
  return server;
}

const PLACES = { number: 4, lorry: 6, weight: 8 };

async function label(server, numbers, names) {
  for (const n of numbers) {
    const { id } = await server.add(`${n}.words.json`, ticket(n), "ticket");
    const fields = {};
    for (const field of names) fields[field] = await server.read(id, { field, words: [[0, PLACES[field]]] });
    await server.confirm(id, { fields, groups: {} });
  }
}
const addField = (server, name, type) => server.call("POST", "review/types/ticket/fields", { name, type });
const extract = (server) => server.call("POST", "extract?model=ticket", ticket(40));

beforeAll(async () => {
  const server = await startServer({ data });
  try {
    await server.call("POST", "review/types", { name: "ticket" });
    await addField(server, "number", "identifier");
    await addField(server, "weight", "amount");
    await label(server, [1, 2, 3, 4, 5, 6], ["number", "weight"]);
  } finally {
    await server.stop();
  }
});

test("with no Python, a run fails with a clear message, and the rest works", async () => {
  const server = await start({}, { KIE_CACHE: join(root, "cache"), PYTHON: join(root, "no-python") });
  await server.learn("ticket");
  expect(await server.outcome("ticket")).toMatchObject({
    state: "failed",
    message: expect.stringMatching(/Training needs .*Python 3/),
  });
  const { id } = await server.add("waits.words.json", ticket(30), "ticket");
  // Memory needs no training.
  expect((await server.view(id)).values.fields).toMatchObject({ number: { value: "4310", status: "review" } });
});

test("a new type is learnt although the server is killed, is served after a restart, and can be undone", async () => {
  let server = await start();
  const stopped = await server.learn("ticket");
  await expect(server.learn("ticket")).rejects.toMatchObject({ code: "already-learning" });
  await server.call("DELETE", `review/types/ticket/lessons/${stopped.lessons[0].number}`);
  expect((await server.outcome("ticket")).state).toBe("cancelled");

  await server.learn("ticket");
  await server.stop("SIGKILL");
  server = await start();
  const run = await server.outcome("ticket");
  const comparisons = [{ source: "confirmed", documents: 2, old: { f1: 0 }, new: { f1: 1 } }];
  expect(run).toMatchObject({ state: "switched", restarted: true, learnt: 4, comparisons });
  const { id } = await server.add("waits.words.json", ticket(30), "ticket");
  expect((await server.view(id)).values.fields.weight.value).toBe("50.40");

  await server.stop();
  server = await start();
  const { model, fields } = await extract(server);
  expect(model).toBe(`ticket@1.0.0+lesson.${run.number}`);
  expect(fields).toMatchObject({ number: { value: "4380" }, weight: { value: "60.50", status: "review" } });
  await cp(join(data, "models/ticket", String(run.number)), join(root, "own"), { recursive: true });

  await server.call("DELETE", `review/types/ticket/lessons/${run.number}`);
  await expect(extract(server)).rejects.toMatchObject({ code: "model-not-found" });
  expect((await server.view(id)).values.fields.number).toMatchObject({ value: "4310", status: "review" });
});

test("the user's own model replays their earlier data, learns a new field, and is kept if that goes wrong", async () => {
  const own = join(root, "own-data");
  const server = await start({ data: own, model: [`ticket=${join(root, "own")}`] });
  await addField(server, "lorry", "identifier");
  await label(server, [11, 12, 13, 14, 15], ["number", "weight", "lorry"]);
  const mayForget = async () =>
    (await server.call("GET", "review")).types.find(({ name }) => name === "ticket").mayForget;
  expect(await mayForget()).toBe(true);
  await cp(join(data, "datasets/ticket"), join(own, "earlier/ticket"), { recursive: true });
  expect(await mayForget()).toBe(false);
  await rm(join(own, "earlier"), { recursive: true });
  await mkdir(join(root, "own/checkpoints"));
  await recordSource(join(root, "own"), join(data, "datasets/ticket"));
  expect(await mayForget()).toBe(false);

  await server.learn("ticket");
  const comparisons = [
    { source: "confirmed", new: { f1: 1 } },
    { source: "earlier", old: { f1: 1 }, new: { f1: 1 } },
  ];
  expect(await server.outcome("ticket")).toMatchObject({ state: "switched", comparisons });
  const learnt = await extract(server);
  expect(learnt.fields).toMatchObject({ number: { value: "4380" }, lorry: { value: "50", status: "review" } });

  // The documents that it learns from now give the wrong word as the lorry.
  const { lessons } = JSON.parse(await readFile(join(own, "models/ticket/lessons.json"), "utf8"));
  for (const id of lessons[0].learnt) {
    await server.confirm(id, { fields: { lorry: typedCell("tonnes", [[0, 9]]) }, groups: {} });
  }
  await server.learn("ticket");
  expect(await server.outcome("ticket")).toMatchObject({
    state: "rejected",
    message: expect.stringMatching(/held-out/),
    comparisons: [{ worse: expect.arrayContaining([expect.stringMatching(/^1\d\.words\.json$/)]) }, {}],
  });
  // What was confirmed since is remembered, and may give other candidates.
  const values = ({ model, fields }) => [model, ...Object.entries(fields).map(([name, field]) => [name, field?.value])];
  expect(values(await extract(server))).toEqual(values(learnt));
  await expect.poll(() => existsSync(join(own, "models/ticket/2"))).toBe(false);
});

test("a model that the server is given replaces the runs of another, which don't go on without theirs", async () => {
  const own = join(root, "own-data");
  await cp(join(own, "models/ticket/1"), join(root, "retrained"), { recursive: true });
  let server = await start({ data: own, model: [`ticket=${join(root, "retrained")}`] });
  const ticketType = async () => (await server.call("GET", "review")).types.find(({ name }) => name === "ticket");
  expect(await ticketType()).toMatchObject({
    modelFolder: join(root, "retrained"),
    lessons: [{ state: "rejected" }, { state: "replaced" }],
  });
  await server.stop();
  server = await start({ data: own });
  expect((await ticketType()).modelFolder).toBe(join(own, "models/ticket/1"));
  await expect(server.learn("ticket")).rejects.toThrow("--model ticket=DIR");
});
