import type { Example } from "@kie/datasets";
import { generateInvoice } from "./invoice/generate-invoice.ts";
import { writeInvoices } from "./invoice/write-invoices.ts";
import { roughReceipt } from "./receipt/rough-receipt.ts";
import { writeReceipts } from "./receipt/write-receipts.ts";
import { generateFromTemplate } from "./template/generate.ts";
import type { Genre } from "./template/template.ts";
import { writeFromTemplates } from "./template/write-from-templates.ts";

interface Generator {
  /** One document to train on, which is held in memory. */
  example(options: { seed: number; index: number; pictured: boolean }): Promise<Example>;
  /** A dataset folder with images. */
  write(folder: string, options: { seed: number; count: number }, onDocument?: () => void): Promise<void>;
}

const named = (id: string): Pick<Example, "id" | "file"> => ({ id, file: id });

const fromTemplates = (genre: Genre): Generator => ({
  async example(options) {
    const { document, fields, groups } = await generateFromTemplate(genre, options);
    const id = `template-${genre}-${options.seed}-${options.index}`;
    return { ...named(id), fields, groups, exact: true, load: async () => document };
  },
  write: (folder, options, onDocument) => writeFromTemplates(genre, folder, { ...options, onDocument }),
});

/** By the names that the shipped models' recipes give them. */
export const GENERATORS: Record<string, Generator> = {
  "invoice-templates": fromTemplates("invoices"),
  "receipt-templates": fromTemplates("receipts"),
  invoices: {
    async example({ seed, index }) {
      const { document, fields, groups } = generateInvoice({ seed, index });
      return { ...named(`invoice-${seed}-${index}`), fields, groups, exact: true, load: async () => document };
    },
    write: (folder, options, onInvoice) => writeInvoices(folder, { ...options, onInvoice }),
  },
  receipts: {
    async example(options) {
      const { document, fields, groups } = await roughReceipt(options);
      return { ...named(`rough-${options.seed}-${options.index}`), fields, groups, load: async () => document };
    },
    write: (folder, options, onReceipt) => writeReceipts(folder, { ...options, onReceipt }),
  },
};
