import { tagDocument } from "@kie/datasets";
import { comparer } from "@kie/evaluate";
import { resolveFields } from "@kie/extract";
import { scoreRecords } from "@kie/metrics";
import { generateInvoice, generateTransfer, invoiceSchema, transferSchema } from "@kie/synth";
import { expect, test } from "vitest";

// What is left is ambiguous on the page, such as a bare `$`, or prose that reads either way.
test.each([
  ["invoices", generateInvoice, invoiceSchema, "items"],
  ["transfers", generateTransfer, transferSchema, "transactions"],
])(
  "given the true tags of generated %s, the decoder gives back their values and records",
  (_, generate, schema, group) => {
    const decoded = Array.from({ length: 120 }, (_, index) => {
      const { document, fields, groups } = generate({ seed: 9, index, clean: true });
      const { spans } = tagDocument(document, fields, schema, groups, { exact: true });
      const candidates = spans.map((span) => ({ ...span, probability: 0.99 }));
      // A label is the sum as printed, but nothing is to be sent for an invoice that is settled.
      if (["paid", "collected"].includes(fields.paymentStatus)) fields.dueAmt = "0.00";
      // Where the page leaves open whether it is, as with `Payment: card`, that sum has no true value either.
      else if (schema.payment?.status && !fields.paymentStatus) delete fields.dueAmt;
      return { fields, groups, result: resolveFields(document, candidates, schema) };
    });
    const rights = decoded.flatMap(({ fields, result }) =>
      Object.entries(fields)
        .filter(([name, label]) => label !== null && !schema.fields[name].hidden)
        .map(([name, label]) => result[name] && comparer("value", schema.fields[name].type)(label, result[name])),
    );
    const { records } = scoreRecords(
      decoded.map(({ groups, result }) => ({ truth: groups[group], predicted: result[group] })),
      { same: (label, cell, name) => comparer("reading", schema.groups[group].fields[name].type)(label, cell) },
    );
    expect(rights.filter(Boolean).length / rights.length).toBeGreaterThan(0.98);
    expect(records.f1).toBeGreaterThan(0.96);
  },
  120_000,
);
