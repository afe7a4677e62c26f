import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const PACKAGES = join(import.meta.dirname, "../packages");

test.each(readdirSync(PACKAGES))("the example of @kie/%s prints what its README says", async (name) => {
  const cwd = join(PACKAGES, name);
  const [, code, printed] = /^[^`]*(?:`[^`]+`[^`]*)*?```js\n(.*?)```\s+```text\n(.*?)```/s.exec(
    readFileSync(join(cwd, "README.md"), "utf8"),
  );
  const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", code], {
    cwd,
    env: { ...process.env, FORCE_COLOR: "0" },
  });
  expect(stdout).toBe(printed);
});
