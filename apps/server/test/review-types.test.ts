// Types and fields, as they are made, learnt and mended on the page.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { readDatasetFolder } from "@kie/datasets";
import { afterAll, expect, test } from "vitest";
import { startServer } from "../scripts/review-client.js";
import { openBrowser } from "./open-browser.ts";
import { addType, sampleInvoice, ticket, typedCell, wordsFile } from "./review-documents.ts";

const { root, visit } = await openBrowser();
const data = join(root, "data");
const server = await startServer({ data });
afterAll(() => server.stop());

const invoice = await server.add("invoice.pdf", await sampleInvoice());
const exported = (type) => server.call("GET", `review/types/${type}/export?format=json`);

async function open(id) {
  const controls = await visit(server, { id });
  const { page, button } = controls;
  const dialog = page.getByRole("dialog").last();
  /** Fills in the dialog on top, and presses a button of it. */
  async function submit(entries, text) {
    for (const [label, entry] of Object.entries(entries)) {
      const control = dialog.getByLabel(label);
      await (label === "Name" ? control.fill(entry) : control.selectOption(entry));
    }
    await button(text).click();
  }
  const dialogs = () => controls.soon(() => page.getByRole("dialog").count());
  return { ...controls, submit, dialogs };
}

test("a run says what it needs, announces its end, fills the open document, and is undone and redone", async () => {
  await addType(server, "ticket", [
    { name: "numbr", type: "identifier" },
    { name: "note", type: "text" },
  ]);
  async function label(n) {
    const { id } = await server.add(`${n}.words.json`, ticket(n), "ticket");
    await server.confirm(id, { fields: { numbr: typedCell(String(4100 + 7 * n), [[0, 4]]), note: null }, groups: {} });
  }
  for (const n of [11, 12, 13, 14]) await label(n);
  const { id } = await server.add("waits.words.json", ticket(30), "ticket");
  const { page, input, button, sees, value, soon } = await visit(server, { id });
  await button("Learn from corrections").click();
  await sees("Confirm 1 more before it can learn.");
  expect(await button("Learn").count()).toBe(0);
  await label(15);
  await page.reload();

  await input("Note").fill("mine");
  await button("Learn from corrections").click();
  await button("Learn").click();
  await button("Stop").waitFor();
  await button("Close").click();
  await page.getByText("Learning for ticket has ended, and the new model is in use.").waitFor({ timeout: 170_000 });
  await value("Numbr").toBe("4310");
  await value("Note").toBe("mine");
  await soon(() => page.locator(".bar.first").textContent()).toContain("Model learnt");

  await button("Learn from corrections").click();
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).click();
  await sees("Go back to the model before?");
  expect((await server.runsOf("ticket"))[0].state).toBe("switched");
  await button("Go back").click();
  await soon(() => page.locator(".bar.first").textContent()).not.toContain("Model learnt");
  await button("Redo").click();
  await soon(() => page.locator(".bar.first").textContent()).toContain("Model learnt");
  await value("Numbr").toBe("4310");

  // The model knows neither new name.
  await server.call("PATCH", "review/types/ticket/fields", { name: "numbr", to: { name: "number" } });
  await server.call("PUT", "review/types/ticket", { name: "Weighing" });
  const next = await server.add("next.words.json", ticket(40));
  expect((await server.view(next.id)).values.fields.number.value).toBe("4380");
  await expect(server.call("POST", "extract?model=ticket", ticket(40))).rejects.toMatchObject({ status: 404 });

  const overview = await server.call("GET", "review");
  const [run] = overview.types.find(({ name }) => name === "Weighing").lessons;
  Object.assign(run, { state: "rejected" }).comparisons[0].worse = ["2.words.json", "4.words.json"];
  await page.route("**/v1/review?*", (route) => route.fulfill({ json: overview }));
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await page.getByLabel("Find a file").fill("w");
  await button("Learn from corrections").click();
  await page.getByLabel("Document type").selectOption("Weighing");
  await sees("It got worse on 2.words.json and 4.words.json. Check what is confirmed there");
});

test("a new type takes ordinary names, opens its own file, and can't be confirmed until it has a field", async () => {
  const { page, button, submit, dialogs, drop, heading, sees, focused } = await open(invoice.id);
  await button("New type").click();
  await submit({ Name: "Supplier bill" }, "Create");
  await dialogs().toBe(0);
  await drop({ "bill.words.json": wordsFile(["Supplier bill", "Invoice no. 12"]) });
  await heading().toBe("bill.words.json");
  expect(await button("Confirm Ctrl ↵").isDisabled()).toBe(true);
  const refusal = server.confirm(page.url().split("#")[1], { fields: {}, groups: {} });
  await expect(refusal).rejects.toThrow("no fields yet");

  for (const [Name, Kind] of [
    ["Invoice no.", "identifier"],
    ["Date d'échéance", "date"],
  ]) {
    await button("+ New field").click();
    await sees("New field of Supplier bill");
    await submit({ Name, Kind }, "Add");
    await focused().toBe(Name);
  }

  await drop({ "again.pdf": await sampleInvoice() });
  await sees("again.pdf is here already under the name invoice.pdf, and stays of the type invoice.");
  await button("Open it").click();
  await heading().toBe("invoice.pdf");
  await button("+ New field").click();
  await submit({ Name: "Due date" }, "Add");
  await sees("“Due date” is here already");
});

test("a field is renamed, retyped and removed, and its type renamed and removed, with the values carried along", async () => {
  await addType(
    server,
    "tiket",
    ["Numbr", "Weight", "Junk"].map((name) => ({ name, type: "text" })),
  );
  const ids = [];
  for (const n of [1, 2, 3]) ids.push((await server.add(`${n}.words.json`, ticket(n), "tiket")).id);
  for (const [id, number, weight] of [
    [ids[0], "4107", "21,11"],
    [ids[1], "4114", "heavy"],
  ]) {
    const fields = { Numbr: typedCell(number, [[0, 4]]), Weight: typedCell(weight), Junk: typedCell("x") };
    await server.confirm(id, { fields, groups: {} });
  }
  const { page, input, button, submit, dialogs, value, sees, heading } = await open(ids[2]);
  await input("Numbr").fill("not confirmed");
  await input("Weight").fill("23,13");

  await button("Fields").click();
  await button("Change Numbr").click();
  await submit({ Name: "Ticket no." }, "Save");
  await button("Change Weight").click();
  await submit({ Kind: "amount" }, "Save");
  await sees("Back for review, with a value that is not of the new kind: 1 document.");
  await button("Remove Junk").click();
  await submit({}, "Remove");
  await dialogs().toBe(1);
  await button("Change tiket").click();
  await submit({ Name: "Bon d'entrée" }, "Save");
  await dialogs().toBe(1);
  expect(await page.locator(".fields li > span").allTextContents()).toEqual(["Ticket no.", "Text", "Weight", "Amount"]);
  await button("Close").click();
  await value("Ticket no.").toBe("not confirmed");
  await value("Weight").toBe("23.13");

  const { train } = await readDatasetFolder(join(data, "datasets/Bon d'entrée"));
  expect(train.map(({ fields }) => fields)).toEqual([{ "Ticket no.": "4107", Weight: 21.11 }]);
  expect((await train[0].load()).pages[0].words[4].label).toBe("Ticket no.");
  expect(existsSync(join(data, "datasets/tiket"))).toBe(false);
  await page.getByTitle("2.words.json", { exact: true }).click();
  await heading().toBe("2.words.json");
  await value("Ticket no.").toBe("4114");
  await sees("“heavy” is not an amount");

  await addType(server, "heir", [{ name: "Weight", type: "amount" }]);
  await page.getByLabel("Find a file").fill("words");
  await page.getByLabel("Add files as").selectOption("heir");
  await button("Fields").click();
  await button("Remove Bon d'entrée").click();
  await submit({ "Its documents become": "heir" }, "Remove");
  await dialogs().toBe(1);
  const { type, confirmed, values } = await server.view(ids[0]);
  expect([type, confirmed, values.fields]).toEqual([
    "heir",
    undefined,
    { Weight: expect.objectContaining({ value: "21.11" }) },
  ]);
});

test("a shipped field takes another label, or leaves the form and comes back, and the model goes on filling it", async () => {
  await server.confirm(invoice.id, (await server.view(invoice.id)).values);
  const { page, button, submit, dialogs, value } = await open(invoice.id);
  await button("Fields").click();
  await button("Change Total amount").click();
  expect(await page.getByLabel("Kind").isDisabled()).toBe(true);
  await submit({ Name: "Gross" }, "Save");
  await dialogs().toBe(1);
  await button("Remove Net amount").click();
  await submit({}, "Remove");
  await dialogs().toBe(1);
  const [{ fields }] = await exported("invoice");
  expect([fields.totAmt.value, fields.netAmt, fields.paymentStatus.value]).toEqual(["600.00", undefined, "due"]);

  await button("New field").click();
  await submit({ Name: "Net amount", Kind: "amount" }, "Add");
  await dialogs().toBe(1);
  await button("Close").click();
  await value("Gross").toBe("600.00");
  await value("Net amount").toBe("500.00");
});

test("the type that fits is the user's own, for a file that is like those of that type", async () => {
  await addType(server, "slip", [{ name: "number", type: "identifier" }]);
  const slip = (n) => wordsFile(["Parking slip", `Bay ${n}`, "Display this side on the dashboard"]);
  await server.add("first.words.json", slip(1), "slip");
  const { page, drop, heading, soon } = await open(invoice.id);
  await drop({ "second.words.json": slip(2) });
  await heading().toBe("second.words.json");
  await soon(() => page.getByLabel("Read as").inputValue()).toBe("slip");
  expect((await server.add("other.txt", Buffer.from("Tax invoice for parking\nTotal due 9.00"))).type).not.toBe("slip");
});
