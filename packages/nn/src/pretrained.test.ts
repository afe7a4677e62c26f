import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { pretrainedFile } from "./pretrained.ts";

const requests = [];
const hub = createServer(({ url }, response) => {
  requests.push(url);
  if (url.includes("missing")) response.writeHead(404).end();
  else if (url.includes("broken"))
    response.writeHead(200, { "content-length": 99 }).write("half", () => response.destroy());
  else response.end("content");
});
let cache = "";

beforeAll(async () => {
  await once(hub.listen(0, "127.0.0.1"), "listening");
  cache = await mkdtemp(join(tmpdir(), "kie-cache-"));
  vi.stubEnv("KIE_CACHE", cache)
    .stubEnv("HF_ENDPOINT", `http://127.0.0.1:${hub.address().port}`)
    .stubEnv("HF_TOKEN", "");
});

afterAll(async () => {
  hub.close();
  await rm(cache, { recursive: true });
});

test("a file is downloaded once", async () => {
  const path = await pretrainedFile("maker/model@abc", "config.json");
  expect(await pretrainedFile("maker/model@abc", "config.json")).toBe(path);
  expect(await readFile(path, "utf8")).toBe("content");
  expect(requests).toEqual(["/maker/model/resolve/abc/config.json"]);
});

test("a download that fails is not kept", async () => {
  await expect(pretrainedFile("maker/missing", "config.json")).rejects.toThrow(/HTTP 404/);
  await expect(pretrainedFile("maker/broken", "config.json")).rejects.toMatchObject({ code: "download-failed" });
  expect((await readdir(cache, { recursive: true })).filter((name) => /broken.*config/.test(name))).toEqual([]);
});

test("a mistyped path is not taken for a name", async () => {
  await expect(pretrainedFile("../no/such/folder", "config.json")).rejects.toMatchObject({ code: "model-not-found" });
});
