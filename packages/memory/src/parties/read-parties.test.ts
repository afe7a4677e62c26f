import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { readParties } from "./read-parties.ts";

const folder = mkdtempSync(join(tmpdir(), "kie-parties-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(text) {
  writeFileSync(join(folder, "parties.csv"), text);
  return readParties(join(folder, "parties.csv"));
}

test("rows with one id are one party, in a list as a spreadsheet saves it", async () => {
  const { parties } = await read(
    "\ufeffSuppliers\r\n\r\nID;Name;VAT ID;Currency;Role\r\n007;Müller, Söhne;DE1;€;\r\n007;Müller AG;;;\r\n;Us;;;Self\r\n",
  );
  expect(parties).toMatchObject([
    { id: "007", name: ["Müller, Söhne", "Müller AG"], taxId: ["DE1"], currency: "EUR", isSelf: false },
    { name: ["Us"], isSelf: true },
  ]);
});

test("a list may be names alone", async () => {
  expect((await read("name\nAcme Ltd\n")).parties).toMatchObject([{ name: ["Acme Ltd"] }]);
});

test("a mistyped IBAN and a misnamed column are pointed out", async () => {
  const { warnings } = await read("name,iban,VAT number\nAcme,GB82WEST12345698765433,GB1\n");
  expect(warnings.map(({ code }) => code)).toEqual(["column-ignored", "invalid-iban"]);
});

test.each([
  ["supplier,iban\nAcme,", /"name"/],
  ["name,role\nAcme,customer", /row 2: "customer" is no role/],
  ["name,currency\nAcme,$", /row 2: "\$" is not one currency/],
  ["name,id\n,7", /row 2: it has no name/],
  ["name,id\nAcme, Inc.,7", /row 2: it has more cells/],
  ["name,iban\nAcme,1.23457E+11", /row 2: .* spreadsheet left/],
])("%j is refused with its cause", async (text, cause) => {
  await expect(read(text)).rejects.toMatchObject({ code: "bad-parties", message: expect.stringMatching(cause) });
});
