import { expect, test } from "vitest";
import { calibration, marked } from "../fixtures/marked.js";
import { resolveDocument } from "./index.ts";

const schema = {
  fields: {
    kind: {
      type: "choice",
      choices: { bill: ["invoice"], draft: ["pro forma invoice"] },
      refuse: ["draft"],
      default: "bill",
    },
    total: { type: "amount", money: true, required: true },
    currency: { type: "currency", local: true },
    seller: { type: "name" },
    buyer: { type: "name" },
    vat: { type: "taxId", differsFrom: "buyerVat" },
    buyerVat: { type: "taxId", hidden: true },
    iban: { type: "iban" },
    account: { type: "identifier" },
  },
  payment: { total: "total", payee: "seller", payer: "buyer", taxId: "vat", account: "iban", localAccount: "account" },
};
const resolve = (page) => resolveDocument(...marked(page), schema, { calibration });
const fieldsOf = (page) => resolve(page).fields;

test.each([
  ["1500", "EUR", "1500.00"],
  ["1500.00", "JPY", "1500"],
  ["15.5", "TND", "15.500"],
  ["0.1250", "EUR", "0.125"],
])("%s %s is %s", (text, code, value) => {
  expect(fieldsOf(`[total ${text}] [currency ${code}]`).total).toMatchObject({ text, value });
});

test("a currency that isn't printed is the issuer's country's, and more surely with more signs", () => {
  const one = fieldsOf("[vat CZ12345679]\n[total 90.00]").currency;
  const two = fieldsOf("[vat CZ12345679]\nFaktura, dodavatel, odběratel, celkem\n[total 90.00]").currency;
  expect(one).toMatchObject({ value: "CZK", source: "derived" });
  expect(two.confidence).toBeGreaterThan(one.confidence);
  expect(fieldsOf("[total 90.00]").currency).toBeNull();
});

test("the issuer's account tells which crown it is", () => {
  expect(fieldsOf("[iban DK50 0040 0440 1162 43]\n[total 90.00] [currency kr]").currency.value).toBe("DKK");
});

test("a tax ID whose check digits fail is for review, with no warning", () => {
  expect(fieldsOf("[vat DE 123 456 788]").vat).toMatchObject({ value: "DE123456788", status: "accepted" });
  const wrong = resolve("[vat DE 123 456 789]\n[total 9.00]");
  expect(wrong).toMatchObject({ status: "accepted", warnings: [], fields: { vat: { status: "review" } } });
});

test("the buyer's tax ID is not the supplier's", () => {
  expect(fieldsOf("[vat:0.6 DE123456788]\n[vat:0.4 CZ12345679]\n[buyerVat DE123456788]").vat.value).toBe("CZ12345679");
});

test("a name's spellings support each other, and the fuller is given", () => {
  const { seller } = fieldsOf("[seller:0.7 ACME]\n[seller:0.72 Other Ltd]\n[seller:0.6 Acme GmbH]");
  expect(seller.value).toBe("Acme GmbH");
});

test("a faint guess that is no IBAN is left out, and raises no warning", () => {
  const result = resolve("Sheet [iban:0.3 DC01 2000x1000x15]\n[total 9.00]");
  expect(result).toMatchObject({ status: "accepted", warnings: [], fields: { iban: null } });
});

test("a faint tax ID is given if its check digits hold", () => {
  expect(fieldsOf("[vat:0.1 DE123456788]").vat.value).toBe("DE123456788");
  expect(fieldsOf("[vat:0.1 123456788]").vat).toBeNull();
});

test("on a scan, a sign that stands by no amount gives way to the issuer's currency", () => {
  expect(fieldsOf("[vat CZ12345679]\nunder [currency $] 17 of the act\n[total 90.00]").currency.value).toBe("CZK");
  expect(fieldsOf("[vat CZ12345679]\n[total 90.00] [currency €]").currency.value).toBe("EUR");
});

test("a name is given without the comma after it", () => {
  expect(fieldsOf("[seller Acme GmbH,] Berlin").seller.value).toBe("Acme GmbH");
});

test("of two accounts neither is accepted", () => {
  expect(fieldsOf("[account 123456/0100]").account.status).toBe("accepted");
  expect(fieldsOf("[account 123456/0100]\n[account:0.55 654321/0300]").account.status).toBe("review");
});

test("a title is taken whole, and a missing one is only guessed", () => {
  expect(fieldsOf("Pro forma [kind invoice]\n[total 9.00]").kind.value).toBe("draft");
  expect(fieldsOf("[total 9.00]").kind).toMatchObject({ value: "bill", source: "derived", status: "review" });
});
