import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { invoice } from "../../../packages/extract/fixtures/post.js";
import { startServer } from "../scripts/review-client.js";
import { addType, scratchFolder, ticket, typedCell } from "./review-documents.ts";

const folder = scratchFolder();
const parties = join(folder, "parties.csv");
writeFileSync(parties, "id,name\nS-7,Harbour Paper Ltd");
const server = await startServer({ data: join(folder, "data"), parties });
afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

const extract = (text) => server.call("POST", "extract?name=a.txt", Buffer.from(text));
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

test("a confirmation counts for the documents that wait and for the API, until it is put back", async () => {
  const may = invoice({ number: "INV-2026-057", net: 200 }).replace(/GB82.*/, "GB33 BUKB 2020 1555 5555 55");
  const first = await server.add("april.txt", Buffer.from(invoice()), "invoice");
  const waiting = await server.add("may.txt", Buffer.from(may), "invoice");
  const isHeld = async () => JSON.stringify(await server.view(waiting.id)).includes("iban-changed");
  expect(await isHeld()).toBe(false);

  await server.confirm(first.id, (await server.view(first.id)).values);
  expect(await isHeld()).toBe(true);
  expect((await server.view(waiting.id)).party.id).toBe("S-7");
  const csv = await (await fetch(`${server.url}/v1/review/types/invoice/export?format=csv&fields=docNbr`)).text();
  expect(csv).toMatch(/party\.id\r?\napril\.txt,.*,S-7\r?\n$/);
  const result = await extract(may);
  expect(result).toMatchObject({ status: "review", known: ["april.txt"], party: { id: "S-7" } });
  expect(codesOf(result)).toContain("iban-changed");
  expect(codesOf(await extract(invoice()))).toContain("duplicate");

  await server.call("DELETE", `review/documents/${first.id}/values`);
  expect(await isHeld()).toBe(false);
  expect((await extract(may)).known).toBeUndefined();
  const cache = join(folder, "data/datasets/invoice/.kie-cache/memory");
  expect(readdirSync(cache)).toEqual([]);
});

test("a type of the user's own is filled in after one confirmation", async () => {
  await addType(server, "Ticket", [{ name: "number", type: "identifier" }]);
  const first = await server.add("1.json", ticket(1), "Ticket");
  await server.confirm(first.id, { fields: { number: typedCell("4107") }, groups: {} });
  const second = await server.add("2.json", ticket(2));
  expect([second.type, (await server.view(second.id)).values.fields.number.value]).toEqual(["Ticket", "4114"]);
});
