import type { Field, Schema } from "@kie/document";
import { schema } from "@kie/model-receipt";

/** Without the clean-up that only real receipts need. */
const fields = Object.fromEntries(
  Object.entries<Field>(schema.fields).map(([name, { remove, verbatim, ...field }]) => [name, field]),
);
const shown = ({ hidden, ...field }: Field): Field => field;

/** What the generator labels: the shipped receipt's schema with further fields. */
export const receiptSchema: Schema = {
  ...schema,
  fields: { ...fields, subtotal: shown(fields.subtotal), tip: shown(fields.tip), time: { type: "time" } },
  groups: {
    items: {
      fields: {
        description: { type: "text" },
        quantity: { type: "amount", remove: ["^[x×*](?= ?\\d)", "(?<=\\d) ?(?:[x×*@l]|kg|lb|pc|st|ea)\\.?$"] },
        unitPrice: { type: "amount", money: true },
        amount: { type: "amount", money: true },
      },
    },
  },
};
