import { existsSync } from "node:fs";
import { readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { execa } from "execa";
import { NO_REGISTRY, ROOT, readManifest } from "./workspace.js";

const BUNDLE = join(ROOT, "bundle");

/** Options of the npm that runs us, which would otherwise pass to the installs below. */
const INHERITED = /^npm_config_(force|global|include|omit|prefix|local_prefix|dry_run)$/i;

async function keepOnly(folder, ...kept) {
  for (const name of await readdir(folder)) if (!kept.includes(name)) await rm(join(folder, name), { recursive: true });
}

/** Drops what would never be read here: other platforms' binaries, OCR data that KIE doesn't use, types and maps. */
async function prune(modules) {
  const binaries = join(modules, "onnxruntime-node", "bin");
  for (const abi of await readdir(binaries)) {
    await keepOnly(join(binaries, abi), process.platform);
    await keepOnly(join(binaries, abi, process.platform), process.arch);
  }
  const languages = join(modules, "@tesseract.js-data");
  for (const language of await readdir(languages)) await rm(join(languages, language, "4.0.0"), { recursive: true });
  const files = await readdir(modules, { recursive: true });
  await Promise.all(
    files.filter((file) => /\.(d\.[cm]?ts|[cm]?[jt]s\.map)$/.test(file)).map((file) => rm(join(modules, file))),
  );
}

/**
 * Installs the `kie` command and all that it needs in `bundle/`, which npm then packs with the root package.
 * Each package keeps its own files, so workers, models and OCR data are found as in any other install.
 */
export async function bundleCli() {
  // npm prepares a Git dependency twice.
  if (existsSync(BUNDLE)) return;
  const env = Object.fromEntries(Object.entries(process.env).filter(([key]) => !INHERITED.test(key)));
  const run = (cwd, program, ...args) => execa(program, args, { cwd, env, extendEnv: false });
  const pnpm = (...args) => run(ROOT, "npx", "--yes", readManifest(ROOT).packageManager, ...args);

  const partial = join(ROOT, "node_modules", ".bundle");
  await rm(partial, { recursive: true, force: true });
  await pnpm("install", "--frozen-lockfile", "--ignore-scripts");
  await pnpm("run", "pack", "--out", partial, "@kie/cli");
  const tarballs = (await readdir(partial)).map((name) => `./${name}`);
  await writeFile(join(partial, "package.json"), "{}");
  const options = ["--ignore-scripts", "--no-audit", `--${NO_REGISTRY}`];
  await run(partial, "npm", "install", ...options, ...tarballs);
  await keepOnly(partial, "node_modules");
  await prune(join(partial, "node_modules"));
  await rename(partial, BUNDLE);
}
