import { cp, mkdir, mkdtemp, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ROOT, workspacePackages } from "../workspace.js";

const STORED = "apps/trainer/test/fixtures/format-1";

const COPIES = {
  samples: "samples",
  "scans/lunch.jpg": "samples/receipt.jpg",
  "new-scans/bill.pdf": "samples/invoice.pdf",
  "inbox/bill.pdf": "samples/invoice.pdf",
  confirmed: `${STORED}/documents`,
  "my-documents": `${STORED}/documents`,
  "my-receipts": `${STORED}/documents`,
  "predictions.jsonl": `${STORED}/results.jsonl`,
};

const loans = ["Oak", "Elm", "Ash"]
  .map((name) => `-DOCSTART- O\n\nLent O\nby O\n${name} B-ORG\nBank I-ORG\n. O\n`)
  .join("\n");

const task = {
  data: { image: "lunch.jpg" },
  annotations: [
    {
      result: [
        {
          original_width: 692,
          original_height: 1000,
          value: { x: 30, y: 14, width: 40, height: 3.5, rectanglelabels: ["company"] },
        },
      ],
    },
  ],
};

const TEXTS = {
  "loans/train.conll": loans,
  "loans/test.conll": loans,
  "parties.csv": "id,name\nS-7,Harbour Paper Ltd\n",
  "agreement.txt": "Lent by Oak Bank.\n",
};

/**
 * Makes a folder with a tiny stand-in for each file that the docs name.
 *
 * @param text the block that is to run there. What it writes itself is left out
 */
export async function toyFolder(parent, text) {
  const folder = await mkdtemp(join(parent, "block-"));
  const place = async (name) => {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    return join(folder, name);
  };
  const copies = { ...COPIES, ...(!text.includes("--out runs/mine") && { "runs/mine": `${STORED}/tiny` }) };
  const texts = { ...TEXTS, ...(text.includes("export.json") && { "scans/export.json": JSON.stringify([task]) }) };
  for (const [name, source] of Object.entries(copies))
    await cp(join(ROOT, source), await place(name), { recursive: true });
  for (const [name, content] of Object.entries(texts)) await writeFile(await place(name), content);
  for (const { folder: home, manifest } of workspacePackages())
    await symlink(home, await place(`node_modules/${manifest.name}`));
  return folder;
}
