import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";

test("an import against the order, and one that is not declared, fail the check", () => {
  const root = mkdtempSync(join(tmpdir(), "kie-imports-"));
  for (const folder of ["apps", "packages/crf/src"]) mkdirSync(join(root, folder), { recursive: true });
  writeFileSync(join(root, "packages/crf/package.json"), JSON.stringify({ name: "@kie/crf" }));
  writeFileSync(join(root, "packages/crf/src/a.ts"), 'import { a } from "@kie/nn/node";\nawait import("@kie/train");');
  const { status, stderr } = spawnSync(process.execPath, [join(import.meta.dirname, "check-imports.js"), root], {
    encoding: "utf8",
  });
  rmSync(root, { recursive: true });
  expect(status).toBe(1);
  expect(stderr).toBe("@kie/crf imports @kie/nn, but doesn't declare it\n@kie/crf may not depend on @kie/train\n");
});
