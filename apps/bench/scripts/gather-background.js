// Prints the ordinary text that the classifier of notices learns as stating nothing, one passage on each line.
// Usage: node apps/bench/scripts/gather-background.js FOLDER... > background.txt
import { allFakers } from "@faker-js/faker";
import { passagesOf } from "@kie/notices";
import { createReader, listDocuments } from "@kie/read";
import { generateFromTemplate, generateInvoice, roughReceipt } from "@kie/synth";

const [GENERATED, TEMPLATED, NAMES] = [400, 3000, 150];
/** Its vocabulary holds the common words of a hundred languages. */
const TOKENIZER = "https://huggingface.co/FacebookAI/xlm-roberta-base/resolve/main/tokenizer.json";

const seen = new Set();
function print(kind, text) {
  const line = `${kind} ${text.replace(/\d/g, (digit) => (digit === "0" ? "0" : "1")).replaceAll("\n", " ")}`;
  const key = line.toLowerCase().replace(/\d+/g, "1");
  if (!seen.has(key)) console.log(line);
  seen.add(key);
}
/** A bill that is due may still list a deposit, or last month's payment with a minus. */
const mayBePayment = ({ text, words }) =>
  /[1-9]/.test(text) &&
  (words.some(({ label }) => label?.endsWith("paidAmt")) || /\s[-−(] ?\p{Sc}? ?[\d., ]+[.,]\d\d|\d ?CR$/u.test(text));

function printPassages(kind, { pages }) {
  for (const passage of pages.flatMap(passagesOf))
    if (kind !== "due" || !mayBePayment(passage)) print(kind, passage.text);
}

// Only the text that the files have is read.
const reader = createReader({
  images: false,
  ocr: { recognise: async ({ width, height }) => ({ width, height, words: [] }) },
});
for (const file of await listDocuments(process.argv.slice(2))) {
  await reader.read(file).then(
    (document) => printPassages("real", document),
    ({ message }) => console.error(message),
  );
}

for (let index = 0; index < GENERATED; index++) {
  printPassages("generated", generateInvoice({ seed: 14, index }).document);
  if (index % 2 === 0) printPassages("generated", (await roughReceipt({ seed: 14, index, pictured: false })).document);
}

// A template's status says what its passages can't state. Other kinds of document say what they are, and are left out.
for (let index = 0; index < TEMPLATED; index++) {
  const genre = index % 5 === 0 ? "receipts" : "invoices";
  const { document, fields, status } = await generateFromTemplate(genre, { seed: 14, index, clean: true });
  if (genre === "receipts" ? Number(fields.total) > 0 : fields.docType === "invoice" && Number(fields.totAmt) > 0)
    printPassages(genre === "receipts" ? "till" : status, document);
}

for (const [locale, faker] of Object.entries(allFakers).filter(([name]) => name !== "base")) {
  faker.seed(locale.length);
  const { company, location, person, commerce } = faker;
  const kinds = [
    company.name,
    location.streetAddress,
    location.city,
    location.country,
    person.fullName,
    commerce.productName,
  ];
  for (let index = 0; index < NAMES; index++) for (const draw of kinds) print("name", draw());
}

const { model } = await (await fetch(TOKENIZER)).json();
for (const [piece] of model.vocab)
  if (/^▁[\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}]{3,}$/u.test(piece)) print("word", piece.slice(1));
