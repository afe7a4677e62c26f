import { expect, test } from "vitest";
import { firstManifest, upgradeSchema } from "./first-release.ts";
import { readManifest } from "./model-folder.ts";
import { SHIPPED } from "./shipped.ts";
import { shippedKin } from "./shipped-kin.ts";

test.each(SHIPPED)("the first $name schema is kin of today's, and a copy of it becomes that", async (type) => {
  const [first, now] = [await firstManifest(type.name), await readManifest(type.folder)];
  expect(first.schema).not.toEqual(now.schema);
  expect(shippedKin(first.schema)).toBe(type);
  expect(await upgradeSchema(first.schema, now)).toEqual(now.schema);
});

test("what the user changed or added stays, and so does a choice that was made after the upgrade", async () => {
  const [{ schema }, now] = [await firstManifest("receipt"), await readManifest(SHIPPED[0].folder)];
  const added = { time: { type: "text" }, till: { type: "identifier" } };
  const own = { ...schema, fields: { ...schema.fields, ...added, tax: { ...schema.fields.tax, required: true } } };
  const upgraded = await upgradeSchema(own, now);
  expect(upgraded.fields).toEqual({
    ...now.schema.fields,
    ...added,
    tax: { ...now.schema.fields.tax, required: true },
  });
  const later = { ...upgraded, fields: { ...upgraded.fields, tip: schema.fields.tip } };
  expect((await upgradeSchema(later, now)).fields.tip.hidden).toBe(true);
});
