import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { useTorch } from "@kie/backend-torch";
import { layOutText } from "@kie/document";
import { createExtractor } from "@kie/extract";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { Learner, train } from "../src/index.ts";
import { pickMethod } from "../src/plan/pick-method.ts";

const root = mkdtempSync(join(tmpdir(), "kie-few-"));
const BREEDS = ["Beagle", "Border Collie", "Pug", "Irish Red Setter", "Boxer", "Great Dane", "Corgi", "Akita", "Husky"];
const schema = { fields: { breed: { type: "text" }, vet: { type: "text" }, chip: { type: "identifier" } } };

function card(index, breed = BREEDS[index]) {
  const fields = {
    breed,
    vet: ["Hill Clinic", "Paws", "North Park Surgery"][index % 3],
    chip: `K${7001 + 37 * index}`,
  };
  const text = `PET CARD ${index}\n\nBreed:      ${breed}\nColour:     Brown\nChip:       ${fields.chip}\nVet:        ${fields.vet}`;
  return { id: String(index), fields, load: async () => layOutText(text) };
}

const dataset = { schema, train: BREEDS.map((_, index) => card(index)), test: [] };
const graphOf = (name) => readFileSync(join(root, name, "model.onnx"), "base64");

function stoppedAt(last) {
  const controller = new AbortController();
  return { signal: controller.signal, onProgress: ({ step }) => step === last && controller.abort(new Error("stop")) };
}

beforeAll(() => useTorch({ device: "cpu" }));
afterAll(() => rmSync(root, { recursive: true }));

test("nine documents are all learnt, teach new fields, and calibrate on models that have not met them", async () => {
  const [step, predict] = ["step", "predict"].map((name) => vi.spyOn(Learner.prototype, name));
  const summary = await train(dataset, { out: join(root, "nine"), epochs: 10 });
  expect(summary).toMatchObject({ pages: 9, validationDocuments: 9, crossValidated: true, calibrated: true });

  const cardsMetBy = (learner) => {
    const pages = step.mock.calls.flatMap(([batch], call) => (step.mock.contexts[call] === learner ? batch : []));
    return [...new Set(pages.map(({ document }) => document.pages[0].words[2].text))].sort().join("");
  };
  const learners = [...new Set(step.mock.contexts)];
  expect(learners.map(cardsMetBy).map(({ length }) => length)).toEqual([9, 6, 6, 6]);
  expect(new Set(learners.map(cardsMetBy)).size).toBe(4);
  expect(predict.mock.contexts).not.toContain(learners[0]);
  vi.restoreAllMocks();

  const extractor = await createExtractor({ model: join(root, "nine") });
  const { fields: truth, load } = card(20, "Welsh Springer Spaniel");
  const { fields } = await extractor.extractDocument(await load());
  await extractor.close();
  expect(Object.fromEntries(Object.keys(truth).map((name) => [name, fields[name]?.value]))).toEqual(truth);
});

test("a stopped run ends as a whole one does, and one that began with documents held out keeps them out", async () => {
  const options = (name) => ({ out: join(root, name), epochs: 1 });
  await train(dataset, options("whole"));
  await expect(train(dataset, { ...options("stopped"), ...stoppedAt(2) })).rejects.toThrow("stop");
  await train(dataset, options("stopped"));
  expect(graphOf("stopped")).toBe(graphOf("whole"));

  await expect(train(dataset, { ...options("held"), validation: 0.1, ...stoppedAt(2) })).rejects.toThrow("stop");
  expect(await train(dataset, options("held"))).toMatchObject({ pages: 8, crossValidated: false });
});

test("a form that is mostly small print is no running text, unless its values stand in the sentences", () => {
  const print = "The holder shall keep this card and show it when asked. ".repeat(12);
  const document = layOutText(`Breed:      Beagle\n\n${print}`);
  const methodFor = (start) =>
    pickMethod([{ document, spans: [{ field: "breed", page: 0, start, end: start + 1 }] }]).method;
  expect([1, 3].map(methodFor)).toEqual(["layout-tagger", "bert-bilstm-crf"]);
});
