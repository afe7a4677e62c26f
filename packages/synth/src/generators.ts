import type { Example } from "@kie/datasets";
import { generateInvoice } from "./invoice/generate-invoice.ts";
import { roughReceipt } from "./receipt/rough-receipt.ts";
import { generateFromTemplate } from "./template/generate.ts";
import type { Genre } from "./template/template.ts";

/** One document to train on, which is held in memory. `pictured` gives a photographed receipt its image. */
type Generator = (options: { seed: number; index: number; pictured?: boolean }) => Promise<Example>;

const named = (id: string): Pick<Example, "id" | "file" | "generated"> => ({ id, file: id, generated: true });

const fromTemplates =
  (genre: Genre): Generator =>
  async (options) => {
    const { document, fields, groups } = await generateFromTemplate(genre, options);
    const id = `template-${genre}-${options.seed}-${options.index}`;
    return { ...named(id), fields, groups, exact: true, load: async () => document };
  };

/** By the names that the shipped models' recipes give them. */
export const GENERATORS: Record<string, Generator> = {
  "invoice-templates": fromTemplates("invoices"),
  "receipt-templates": fromTemplates("receipts"),
  async invoices({ seed, index }) {
    const { document, fields, groups } = generateInvoice({ seed, index });
    return { ...named(`invoice-${seed}-${index}`), fields, groups, exact: true, load: async () => document };
  },
  async receipts(options) {
    const { document, fields, groups } = await roughReceipt(options);
    return { ...named(`rough-${options.seed}-${options.index}`), fields, groups, load: async () => document };
  },
};
