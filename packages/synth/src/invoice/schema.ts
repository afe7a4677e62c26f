import type { Schema } from "@kie/document";
import { schema } from "@kie/model-invoice";

/** What the generator labels. */
export const invoiceSchema: Schema = schema;
