import type { Rule, Schema } from "@kie/document";
import { schema } from "@kie/model-invoice";

const { fields } = schema;
const { items, taxes } = schema.groups;

const DEDUCTIONS = ["paidAmt", "withheldAmt"];
const withWithholding = (rule: Rule): Rule =>
  rule.equals === "dueAmt" ? { ...rule, subtract: DEDUCTIONS, optional: DEDUCTIONS } : rule;

/** What the generator labels: the shipped invoice's schema with further fields. */
export const invoiceSchema: Schema = {
  ...schema,
  fields: {
    ...fields,
    supplierVatId: { ...fields.supplierVatId, differsFrom: "buyerVatId" },
    withheldAmt: fields.netAmt,
    supplierAddress: { type: "text", wraps: true },
    customerNbr: { type: "identifier" },
    bankAccount: { type: "identifier" },
    buyerVatId: { type: "taxId", hidden: true },
  },
  groups: { items: { fields: { ...items.fields, taxRate: taxes.fields.rate } }, taxes },
  arithmetic: schema.arithmetic.map(withWithholding),
  payment: { ...schema.payment, localAccount: "bankAccount" },
};
