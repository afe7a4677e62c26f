// The documents that measure-memory.js reads: for each model, each issuer's documents, the earliest first.
import { splitValidation } from "@kie/datasets";
import { generateInvoice } from "@kie/synth";
import { renameFields } from "../dist/rebuild/rename-fields.js";
import { labelledByHash } from "../dist/rebuild/sources/labelled-by-hash.js";
import { throughTextLayer } from "../dist/rebuild/through-text-layer.js";

/** So that no chain of shops outweighs the rest. */
const MOST_OF_ONE = 4;
const AS_RECEIPT = { supplierName: "company", docDate: "date", totAmt: "total", taxAmt: "tax" };
const NOT_ON_RECEIPTS = ["docType", "docNbr", "dueDate", "netAmt", "dueAmt", "supplierVatId", "paymentStatus"];

const dateOf = ({ fields }) => fields.docDate ?? fields.date ?? "";
/** Some were scanned twice. */
const keyOf = (example) => `${dateOf(example)} ${example.fields.totAmt ?? example.fields.total}`;

function generated(seed) {
  const one = (layout, index) => {
    const { document, fields } = generateInvoice({ seed, layout, index });
    const pages = document.pages.map((page) => ({
      ...page,
      words: page.words.map(({ text, box, confidence }) => ({ text, box, confidence })),
    }));
    return { id: `${layout}-${index}`, document: { pages }, fields };
  };
  return {
    invoice: Array.from({ length: 100 }, (_, layout) => [one(layout, 2 * layout), one(layout, 2 * layout + 1)]),
  };
}

/** No shipped model has learnt the reported issuers: a fifth of my-receipts', as in the recipes, and half of the open books'. */
export async function issuersOf(set, { folder, cache, tuning = false, reader }) {
  if (set === "generated") return generated(tuning ? 11 : 12);
  const all = await labelledByHash(set)(folder, reader, cache);
  const names = [...new Set(all.map(({ issuer }) => issuer))].map((id) => ({ id }));
  const split = splitValidation(names, { share: set === "my-receipts" ? 0.2 : 0.5 });
  const found = { invoice: [], receipt: [] };
  for (const [type, issuers] of Object.entries(found)) {
    for (const { id } of tuning ? split.train : split.validation) {
      const own = all.filter((example) => example.type === type && example.issuer === id);
      const distinct = [...new Map(own.map((example) => [keyOf(example), example])).values()];
      if (distinct.length < 2) continue;
      const loaded = [];
      for (const given of distinct.sort((a, b) => dateOf(a).localeCompare(dateOf(b))).slice(0, MOST_OF_ONE)) {
        // OCR of all the other issuers would take a quarter of an hour.
        const read = tuning && set === "my-receipts" ? throughTextLayer(given, cache) : given;
        const example = type === "receipt" ? renameFields(read, AS_RECEIPT) : read;
        for (const name of type === "receipt" ? NOT_ON_RECEIPTS : []) delete example.fields[name];
        loaded.push({ id: example.file, fields: example.fields, document: await example.load() });
      }
      issuers.push(loaded);
    }
  }
  return found;
}
