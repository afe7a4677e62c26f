import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { readDatasetFolder } from "@kie/datasets";
import { expect, test } from "vitest";
import { beside, invoice, receipt, terms } from "../../../packages/extract/fixtures/post.js";
import { openBrowser } from "./open-browser.ts";

const { root, openPage } = await openBrowser();

const second = invoice({ number: "INV-2026-057", date: "12 May 2026", net: 200 });
const stack = Buffer.from([invoice(), terms, second].join("\f"));
const documentsOf = async (server) => (await server.call("GET", "review")).documents;
const namesOf = async (server) => (await documentsOf(server)).map(({ name }) => name).sort();

test("a stack is split by its button, and each part is confirmed, learnt from and exported as a document", async () => {
  const { server, drop, button, heading, value } = await openPage("button");
  await drop({ "post.txt": stack });
  await button("Split").click();
  await heading().toBe("post.txt, pages 1–2");
  await value("Total amount").toBe("120.00");
  expect(await namesOf(server)).toEqual(["post.txt, page 3", "post.txt, pages 1–2"]);

  for (const { id } of await documentsOf(server)) {
    const { values, warnings, pages } = await server.view(id);
    const [[page, word]] = values.fields.docNbr.words;
    expect(pages[page].words[word].text).toBe(values.fields.docNbr.value);
    expect(warnings.map(({ code }) => code)).not.toContain("duplicate");
    await server.confirm(id, values);
  }
  const exported = await server.call("GET", "review/types/invoice/export?format=json");
  expect(exported.map(({ fields }) => fields.totAmt.value).sort()).toEqual(["120.00", "240.00"]);
  const { train } = await readDatasetFolder(join(root, "button/datasets/invoice"));
  const documents = await Promise.all(train.map(({ load }) => load()));
  expect(documents.map(({ pages }) => pages.length).sort()).toEqual([1, 2]);
  expect(await server.call("POST", "review/documents?name=again.txt&split=true", stack)).toMatchObject({ known: true });
});

test("with Split ticked, receipts on one sheet come apart, and a single document stays a whole file", async () => {
  const { server, page, drop, soon } = await openPage("ticked");
  await page.getByRole("checkbox", { name: "Split" }).check();
  await drop({
    "glass.txt": Buffer.from(beside(receipt(), receipt({ shop: "STATION CAFE", date: "22/04/2026", total: "3.10" }))),
    "one.pdf": await readFile(join(import.meta.dirname, "../../../samples/invoice.pdf")),
  });
  await soon(() => namesOf(server)).toEqual(["glass.txt, page 1", "glass.txt, page 1", "one.pdf"]);
  const views = await Promise.all((await documentsOf(server)).map(({ id }) => server.view(id)));
  expect(views.flatMap(({ values }) => values.fields.total?.value ?? []).sort()).toEqual(["3.10", "7.40"]);
  const whole = views.find(({ isWhole }) => isWhole);
  expect(whole).toMatchObject({ name: "one.pdf", drawn: true });
  await expect(server.call("POST", `review/documents/${whole.id}/split`)).rejects.toMatchObject({ code: "not-split" });
});
