import { schema as invoice } from "@kie/model-invoice";
import { schema as receipt } from "@kie/model-receipt";
import { describe, expect, test } from "vitest";
import { calibration, marked } from "../../../fixtures/marked.js";
import { resolveDocument, withPayment } from "../../index.ts";

const HEAD = `[supplierName Oakfold Print Ltd]          [docType Invoice]
4 Ferry Road                  Number    [docNbr A-17]
Hull HU1 2AB                  Date      [docDate 3 May 2026]

[buyerName Birchgate Clinic]              Due       [dueDate 2 June 2026]

Net                           [netAmt 100.00]
VAT                           [taxAmt 20.00]
Total                     [currency GBP] [totAmt 120.00]

`;
const [ONE, TWO] = ["GB33 BUKB 2020 1555 5555 55", "GB94 BARC 1020 1530 0934 59"];
const compact = (iban) => iban.replaceAll(" ", "");

function resolve(schema, text, change = (document) => document) {
  const [document, candidates] = marked(text);
  document.pages[0].exact = true;
  const { fields, status, warnings } = resolveDocument(change(document), candidates, schema, { calibration });
  return { ...fields, status, warnings, codes: warnings.map(({ code }) => code) };
}
const bill = (text, change) => resolve(invoice, HEAD + text, change);

/** What the manual's rule for paying sends. */
const sent = ({ status, docType, dueAmt, totAmt }) =>
  status === "accepted" && docType.value === "invoice" ? Number((dueAmt ?? totAmt).value) : 0;

describe("an invoice", () => {
  test.each([
    ["paid", "Payment status:    Paid"],
    ["paid", "Your card ending 4410 has been charged."],
    ["paid", "Der Betrag wurde bereits per PayPal bezahlt."],
    ["paid", "Facture acquittée le 3 mai 2026"],
    ["collected", "We will collect this amount from your account by\ndirect debit on 2 June 2026. Please do not pay."],
    ["collected", "Payment method\nDirect debit"],
    ["collected", "Het bedrag wordt automatisch geïncasseerd."],
  ])("that is %s has nothing to send: %j", (value, text) => {
    expect(bill(text)).toMatchObject({
      status: "accepted",
      warnings: [],
      paymentStatus: { value, source: "derived" },
      dueAmt: { value: "0.00", source: "derived", status: "accepted", candidates: [{ value: "120.00" }] },
    });
  });

  test.each([
    "",
    "If you have already paid, please ignore this notice.",
    "Goods remain our property until paid in full.",
    "Amount paid                   0.00",
    "Paid\n0.00",
    "☐ Paid     ☒ Unpaid",
    "Already paid?     ☐ Yes     ☒ No",
    "Paid          -",
    "Left to pay                   120.00",
    "Previous invoices\n771     03/03/2026     120.00     Paid\n802     03/04/2026     90.00     Cancelled",
    "A-16     03/04/2026     120.00     Paid\nA-17     03/05/2026     120.00     Open",
    "Why not pay by direct debit? Call us to set it up.",
    "We will never tell you of new bank details by email.",
    "Orders that are cancelled late are charged in full.",
    "This invoice replaces invoice A-16.",
    "Sollten Sie bereits bezahlt haben, betrachten Sie dieses Schreiben als gegenstandslos.",
    "[items.description Draft]     [items.quantity 20]     [items.unitPrice 5.00]     [items.amount 100.00]",
  ])("is paid in spite of %j", (text) => {
    const result = bill(text);
    expect([sent(result), result.paymentStatus.value]).toEqual([120, "due"]);
  });

  test.each([
    ["wrong-document", "This invoice has been cancelled and replaced by invoice A-18."],
    ["wrong-document", "This invoice is cancelled, and a new one for 96.00 will follow."],
    ["wrong-document", "Previous invoices\nA-16     03/04/2026     90.00     Paid\n\n\nCANCELLED"],
    ["wrong-document", "*** DRAFT ***"],
    ["wrong-document", "For customs purposes only. Do not pay."],
    ["wrong-document", "Faktura została anulowana"],
    ["wrong-document", "Self-billing invoice"],
    ["wrong-document", "Fatura Tipi:    IADE"],
    ["iban-changed", "Please note that our bank details have changed."],
    ["iban-changed", "Achtung, neue Bankverbindung!"],
    ["payment-in-doubt", "Payment method: PayPal"],
    ["amount-in-doubt", "We have received your deposit of 50.00."],
    ["amount-in-doubt", "Amount paid                   50.00"],
    ["amount-in-doubt", "Amount paid     03/05/2026     50.00"],
  ])("is held with %s for %j", (code, text) => {
    expect(bill(text)).toMatchObject({ status: "review", codes: [code] });
  });

  test("that lists last month's payment of the same sum is not taken to be paid", () => {
    const result = bill("Payment received              120.00\nAmount due                    [dueAmt 120.00]");
    expect(result).toMatchObject({ status: "review", dueAmt: { status: "review" } });
  });

  test("that lists cash for its total is held as paid", () => {
    expect(bill("Cash tendered                 120.00")).toMatchObject({
      status: "review",
      paymentStatus: { value: "paid", status: "review" },
    });
  });

  test("with a deposit is due for the rest", () => {
    const result = bill("Amount paid                   [paidAmt 60.00]\nBalance due                   [dueAmt 60.00]");
    expect([sent(result), result.paymentStatus.value]).toEqual([60, "due"]);
  });

  test.each([
    ["CANCELLED", "due"],
    ["PAID", "paid"],
  ])("stamped %s is not paid", (text, value) => {
    const stamps = [{ text, box: [100, 40, 400, 200], confidence: 0.9 }];
    const result = bill("", ({ pages: [page] }) => ({ pages: [{ ...page, stamps }] }));
    expect([sent(result), result.paymentStatus.value]).toEqual([0, value]);
  });

  test("with direct debit ticked is not paid", () => {
    const result = bill("☐ Bank transfer     ☒ Direct debit");
    expect([sent(result), result.paymentStatus.value]).toEqual([0, "collected"]);
  });

  test("read by a model that was stored with no `payment` is as safe", () => {
    const { payment, ...stored } = invoice;
    const { paymentStatus, ...fields } = invoice.fields;
    const result = resolve(withPayment({ ...stored, fields }), `${HEAD}Status: Paid`);
    expect([sent(result), result.paymentStatus.value]).toEqual([0, "paid"]);
    expect(withPayment({ fields: { totAmt: fields.totAmt } }).payment).toBeUndefined();
  });
});

describe("an e-invoice", () => {
  const fields = {
    ...{ docType: "invoice", docNbr: "A-17", docDate: "2026-05-03", supplierName: "Oakfold Print Ltd" },
    ...{ currency: "GBP", totAmt: "120.00", dueAmt: "120.00", iban: compact(ONE), paymentStatus: "due" },
  };
  function stating(own, more = {}) {
    const eInvoice = { syntax: "ubl", fields: { ...fields, ...own }, groups: {}, alternatives: {}, ...more };
    const result = resolveDocument({ pages: [], eInvoice }, [], invoice, { calibration });
    return { ...result.fields, status: result.status, codes: result.warnings.map(({ code }) => code) };
  }

  test("is paid only if it is due", () => {
    expect(sent(stating({}))).toBe(120);
    expect(stating({ paymentStatus: "collected" })).toMatchObject({ status: "accepted", dueAmt: { value: "0.00" } });
    expect(sent(stating({}, { notes: ["Der Betrag wurde bereits bezahlt."] }))).toBe(0);
  });

  test("is held for its own reasons, and where its means of payment conflict", () => {
    const reasons = [{ code: "other-payee", message: "The payee is not the seller." }];
    expect(stating({}, { reasons })).toMatchObject({ status: "review", codes: ["other-payee"] });
    const alternatives = { paymentStatus: ["due"] };
    expect(stating({ paymentStatus: "collected" }, { alternatives }).codes).toEqual(["payment-in-doubt"]);
  });

  test("with only its totals is not held for rows that were misread on its page", () => {
    const [{ pages }, candidates] = marked(`${HEAD}[taxes.rate 20%]    [taxes.base 100.00]    [taxes.amount 2.00]`);
    const eInvoice = {
      syntax: "cii",
      fields: { ...fields, netAmt: "100.00", taxAmt: "20.00" },
      groups: {},
      alternatives: {},
    };
    const { status, fields: found } = resolveDocument({ pages, eInvoice }, candidates, invoice, { calibration });
    expect([status, found.taxes[0].amount.status]).toEqual(["accepted", "review"]);
  });

  test("has none of several accounts accepted", () => {
    expect(stating({}, { alternatives: { iban: [compact(TWO)] } }).iban.status).toBe("review");
  });
});

describe("the account", () => {
  test.each([
    [`EUR account: [iban ${ONE}]\nGBP account: [iban:0.2 ${TWO}]`],
    [`For payments in €\n[iban ${ONE}]\nFor payments in £\n[iban:0.2 ${TWO}]`],
    [`[iban ${ONE}]     USD\n[iban:0.2 ${TWO}]     GBP`],
    [`USD account\n[iban ${ONE}]\n\nOur bank\n[iban:0.2 ${TWO}]`],
    [`Your IBAN: [iban ${ONE}]\n\nOur IBAN: [iban:0.2 ${TWO}]`],
  ])("is the payee's, in the invoice's currency: %j", (text) => {
    expect(bill(text).iban).toMatchObject({ value: compact(TWO), status: "accepted" });
  });

  test("of a QR-bill is its QR-IBAN", () => {
    const { iban } = bill("[iban CH93 0076 2011 6238 5295 7]\n\n[iban:0.6 CH44 3199 9123 0008 8901 2]");
    expect(iban).toMatchObject({ value: "CH4431999123000889012", status: "accepted" });
  });

  test.each([
    [`First Bank     [iban ${ONE}]\nSecond Bank    ${TWO}`],
    [`USD account: [iban ${ONE}]`],
    [`We will debit your account on 2 June:\nHolder: Birchgate Clinic\nIBAN: [iban ${ONE}]`],
  ])("is not accepted in %j", (text) => {
    expect(bill(text).iban?.status).not.toBe("accepted");
  });

  test("that is the buyer's is left out", () => {
    expect(bill(`The amount will be debited from your account [iban ${ONE}].`).iban).toBeNull();
  });

  test("that is printed twice is one", () => {
    expect(bill(`[iban ${ONE}]\n\nIBAN ${compact(ONE)}`).iban.status).toBe("accepted");
  });
});

describe("a receipt", () => {
  const till = (top, bottom = "") =>
    resolve(
      receipt,
      `CORNER SHOP\n${top}\n[date 14 May 2026]\nTEA           4.00\n${bottom || "TOTAL         [total 4.00]"}`,
    );

  test.each([
    ["wrong-document", "*** V O I D ***"],
    ["wrong-document", "TRANSACTION CANCELLED"],
    ["payment-declined", "CARD DECLINED"],
    ["payment-declined", "PAIEMENT REFUSE"],
  ])("is held with %s for %j", (code, text) => {
    expect(till(text)).toMatchObject({ status: "review", codes: [code] });
  });

  test.each(["", "NO REFUNDS WITHOUT RECEIPT", "VOID          -1.50", "BOTTLE REFUND -0.25"])(
    "is a sale in spite of %j",
    (text) => {
      expect(till(text)).toMatchObject({ status: "accepted", total: { value: "4.00" } });
    },
  );

  test("for a refund has a negative total, whether or not it prints the minus", () => {
    expect(till("*** REFUND ***").total).toMatchObject({ text: "4.00", value: "-4.00" });
    expect(till("*** REFUND ***", "TOTAL         [total -4.00]").total.value).toBe("-4.00");
  });

  test("for an exchange keeps its sign, for review", () => {
    expect(till("*** REFUND ***\nMUG          -2.00")).toMatchObject({ status: "review", total: { value: "4.00" } });
  });

  test("that ends at its subtotal is held, unless that sum comes again", () => {
    expect(till("", "SUBTOTAL      [total 4.00]")).toMatchObject({ status: "review", codes: ["amount-in-doubt"] });
    expect(till("", "SUBTOTAL      [total 4.00]\nCARD          4.00").status).toBe("accepted");
  });
});

describe("a value's confidence", () => {
  const sold = (seller, buyer) =>
    resolve(
      invoice,
      `[supplierName Tallowby Software]\n${seller}\n\n\n[buyerName Birchgate Clinic]\n${buyer}\n\n\n[docDate 03/04/2026]\n[totAmt+currency $120.00]`,
    );

  test("includes the doubt of whose address settled it", () => {
    const [abroad, home] = [sold("", "Perth WA 6000"), sold("Perth WA 6000", "Perth WA 6001")];
    expect([abroad.docDate.status, abroad.currency.status]).toEqual(["review", "review"]);
    expect(abroad.currency.confidence).toBeLessThan(0.75);
    expect([home.docDate, home.currency]).toMatchObject([
      { value: "2026-04-03", status: "accepted" },
      { value: "AUD", status: "accepted" },
    ]);
  });

  test("is lower for a word that OCR gave no confidence for, unless the model was fitted without that", () => {
    const [document, candidates] = marked("[docNbr:0.95 4471]");
    const confidence = (exact, unrated) =>
      resolveDocument({ pages: [{ ...document.pages[0], exact }] }, candidates, invoice, {
        calibration: { ...calibration, weights: [0, 2, -1, -1, 0], unrated },
      }).fields.docNbr.confidence;
    expect(confidence(false, 0.75)).toBeLessThan(confidence(true, 0.75) - 0.05);
    expect(confidence(false, undefined)).toBe(confidence(true, 0.75));
  });

  test("does not get a figure accepted that OCR doubts, unless it is printed twice", () => {
    const doubted = ({ pages: [page] }) => ({
      pages: [{ ...page, words: page.words.map((word) => ({ ...word, confidence: 0.4 })) }],
    });
    expect(resolve(invoice, "[docNbr 4471]", doubted).docNbr.status).toBe("review");
    expect(resolve(invoice, "[docNbr 4471]\n[docNbr 4471]", doubted).docNbr.status).toBe("accepted");
  });

  test("is low for a currency that stands by no amount, beside another's code", () => {
    const text = HEAD.replace("[currency GBP]", "");
    const result = resolve(invoice, `Cargo value [currency USD] 900.00\nCurrency     SGD\n\n${text}`);
    expect(result).toMatchObject({ currency: { status: "review" }, codes: ["currency-in-doubt"] });
  });
});

test.each(["[taxes.rate 5.500 %]", "[taxes.rate 5.500] %", "[taxes.rate 5,500]"])(
  "%s is no rate of thousands",
  (rate) => {
    const { taxes } = resolve(invoice, `Rechnung 1.200,00 €\n${rate}     [taxes.amount 66,00]`);
    expect(taxes[0].rate.value).toBe("5.500");
  },
);

test.each([
  ["90417726/12.05.2026", "90417726", "2026-05-12"],
  ["12.05.2026/A-77", "A-77", "2026-05-12"],
  ["4471 vom 12.05.2026", "4471", "2026-05-12"],
  ["FV 7/12/05/2026", "FV 7/12/05/2026", undefined],
  ["01.05.26-31.05.26", "01.05.26-31.05.26", undefined],
  ["INV-2026-05-12", "INV-2026-05-12", undefined],
])("the number in %s is %s", (printed, value, date) => {
  const { docNbr, docDate } = resolve(invoice, `Rechnung [docNbr ${printed}]`);
  expect([docNbr.value, docNbr.status, docDate?.value]).toEqual([value, date ? "review" : "accepted", date]);
});
