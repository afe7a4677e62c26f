import type { Field, Schema } from "@kie/document";
import { schema } from "@kie/model-receipt";

/** Without the clean-up that only real receipts need. */
const fields = Object.fromEntries(
  Object.entries<Field>(schema.fields).map(([name, { remove, verbatim, ...field }]) => [name, field]),
);

/** What the generator labels. */
export const receiptSchema: Schema = { ...schema, fields };
