import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { expect, inject, test } from "vitest";
import { ROOT, workspacePackages } from "../workspace.js";
import { expectSamplesRead } from "./expect-samples-read.js";
import { runAsUser } from "./run-as-user.js";

const { project, light, layer } = inject("installed");

test("installing the tarballs brings TensorFlow.js, but not tfjs-node-gpu", () => {
  expect(existsSync(join(project, "node_modules/@tensorflow/tfjs"))).toBe(true);
  expect(existsSync(join(project, "node_modules/@tensorflow/tfjs-node-gpu"))).toBe(false);
});

test.each([
  ["@kie/extract", light, ["onnxruntime-node"]],
  ["@kie/crf", layer, ["@tensorflow/tfjs"]],
])("%s brings only the engine that it runs on", async (_, { project }, engines) => {
  const { packages } = JSON.parse(await readFile(join(project, "package-lock.json"), "utf8"));
  expect(["onnxruntime-node", "@tensorflow/tfjs"].filter((name) => packages[`node_modules/${name}`])).toEqual(engines);
});

test("@kie/extract reads the samples where no TensorFlow.js is installed", async () => {
  const code = `import { createExtractor } from "@kie/extract";
    const extractor = await createExtractor();
    for (const file of process.argv.slice(2)) {
      const { total, totAmt } = (await extractor.extract(file)).fields;
      console.log((total ?? totAmt).value);
    }
    await extractor.close();`;
  await writeFile(join(light.project, "read.js"), code);
  const { stdout } = await runAsUser(light.project, `node read.js "${ROOT}"/samples/{invoice.pdf,receipt.jpg}`);
  expect(stdout).toBe("600.00\n44.91");
  expect(existsSync(join(light.project, "node_modules/@tensorflow"))).toBe(false);
});

test("npx kie extract reads the samples", () => expectSamplesRead(project));

test("npx trainer sets itself up, and trains a model that npx kie serves", async () => {
  const { stdout } = await runAsUser(
    project,
    `set -e
    npx trainer setup
    npx trainer synth invoices --count 8 --seed 1 --words-only --out invoices >&2
    npx trainer train invoices --method ngram-classifier --epochs 1 --out mine
    npx kie extract --model mine ${join(ROOT, "samples/invoice.pdf")}`,
  );
  expect(JSON.parse(stdout)).toMatchObject({ model: expect.stringMatching(/^mine@/), fields: { totAmt: {} } });
});

test("@kie/backend-tensorflow fetches its optional peer, whose kernels then join our TensorFlow.js", async () => {
  const code = `import { useTensorFlow } from "@kie/backend-tensorflow";
    import * as tf from "@tensorflow/tfjs";
    await useTensorFlow();
    console.log(tf.getBackend(), tf.matMul([[2]], [[3]]).dataSync()[0]);`;
  await writeFile(join(project, "peer.js"), code);
  expect((await runAsUser(project, "node peer.js")).stdout).toBe("tensorflow 6");
});

test("every entry point has types, and they are not `any`", async () => {
  const entries = workspacePackages().flatMap(({ manifest }) =>
    Object.entries(manifest.private ? {} : manifest.exports).flatMap(([path, { types }]) =>
      types ? [manifest.name + path.slice(1)] : [],
    ),
  );
  const code = `${entries.map((entry, index) => `export * as entry${index} from "${entry}";`).join("\n")}
    import { createExtractor } from "@kie/extract";
    const result = await (await createExtractor({ model: "receipt" })).extract("receipt.jpg");
    export const confidence: number | undefined = result.fields.total?.confidence;
    // @ts-expect-error
    export const status: number = result.status;
    const { fields } = await (await createExtractor({ model: "invoice" })).extract("invoice.pdf");
    export const amounts: (string | null | undefined)[] = fields.items.map((item) => item.amount?.value);
    // @ts-expect-error A derived value has no box.
    export const left = fields.netAmt?.box[0];
    // @ts-expect-error Only a receipt has this field.
    export const company = fields.company;
    // @ts-expect-error A hidden field is in no result.
    export const paid = fields.paidAmt;
    const picked = await (await createExtractor()).extract("any.pdf");
    export const either = [picked.fields.total?.value, picked.fields.items?.map((item) => item.amount?.value)];`;
  await writeFile(join(project, "typed.ts"), code);
  const options = "--noEmit --strict --module nodenext --target es2023 --skipLibCheck".split(" ");
  const { stdout, exitCode } = await execa("tsc", [...options, "typed.ts"], { cwd: project, reject: false });
  expect({ stdout, exitCode }).toEqual({ stdout: "", exitCode: 0 });
});

test("the types of @kie/extract need no TensorFlow.js", async () => {
  await writeFile(join(project, "light.ts"), 'export * from "@kie/extract";');
  const { stdout } = await execa("tsc", ["--listFilesOnly", "--module", "nodenext", "light.ts"], { cwd: project });
  expect(["@kie/document/", "@tensorflow/"].filter((name) => stdout.includes(name))).toEqual(["@kie/document/"]);
});
