import { mkdtempSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fc, test } from "@fast-check/vitest";
import * as tf from "@tensorflow/tfjs";
import { afterAll, expect } from "vitest";
import { readSafetensors, writeSafetensors } from "./safetensors.ts";

const folder = mkdtempSync(join(tmpdir(), "kie-safetensors-"));
const path = join(folder, "weights.safetensors");
afterAll(() => rm(folder, { recursive: true }));

test.prop([fc.array(fc.float32Array({ maxLength: 9 }), { maxLength: 4 }), fc.string({ unit: "grapheme" })], {
  numRuns: 25,
})("what is written is read back", async (lists, note) => {
  await writeSafetensors(path, Object.fromEntries(lists.map((data, index) => [`é${index}`, tf.tensor(data)])), {
    note,
  });
  const arrays = Object.fromEntries(lists.map((data, index) => [`é${index}`, { data, shape: [data.length] }]));
  expect(await readSafetensors(path)).toEqual({ arrays, metadata: { note } });
});

test("16-bit floats are widened", async () => {
  const header = Buffer.from(
    JSON.stringify({
      half: { dtype: "F16", shape: [4], data_offsets: [0, 8] },
      brain: { dtype: "BF16", shape: [2], data_offsets: [8, 12] },
    }),
  );
  const bits = Uint16Array.of(0x3c00, 0xc100, 0x0001, 0x7bff, 0x3f80, 0xc020);
  await writeFile(
    path,
    Buffer.concat([Buffer.from(BigUint64Array.of(BigInt(header.length)).buffer), header, Buffer.from(bits.buffer)]),
  );
  const { half, brain } = (await readSafetensors(path)).arrays;
  expect([...half.data, ...brain.data]).toEqual([1, -2.5, 2 ** -24, 65504, 1, -2.5]);
});

test("a file cut anywhere is refused", async () => {
  await writeSafetensors(path, { a: tf.ones([3]) });
  const whole = await readFile(path);
  for (let length = 0; length < whole.length; length += 3) {
    await writeFile(path, whole.subarray(0, length));
    await expect(readSafetensors(path)).rejects.toMatchObject({ code: "bad-weights" });
  }
});

test("a write that fails leaves the old file, and nothing else", async () => {
  await writeSafetensors(path, { a: tf.ones([1]) });
  const gone = tf.ones([1]);
  gone.dispose();
  await expect(writeSafetensors(path, { a: tf.zeros([1]), gone })).rejects.toThrow(/disposed/);
  expect([...(await readSafetensors(path)).arrays.a.data]).toEqual([1]);
  expect(await readdir(folder)).toEqual(["weights.safetensors"]);
});
