// Builds the packages and writes their tarballs: all of them, or those named with all that they depend on.
//   pnpm run pack --out DIR [NAME...]
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { execa } from "execa";
import { ROOT, SCOPE, workspacePackages } from "./workspace.js";

const { values, positionals } = parseArgs({ options: { out: { type: "string" } }, allowPositionals: true });
const manifests = new Map(
  workspacePackages().flatMap(({ manifest }) => (manifest.private ? [] : [[manifest.name, manifest]])),
);
const unknown = positionals.find((name) => !manifests.has(name));
if (unknown || !values.out) {
  console.error(`Usage: pnpm run pack --out DIR [NAME...]\nThe names are ${[...manifests.keys()].join(", ")}.`);
  process.exit(2);
}

const names = new Set(positionals.length > 0 ? positionals : manifests.keys());
for (const name of names) {
  for (const needed of Object.keys(manifests.get(name).dependencies ?? {}))
    if (manifests.has(needed)) names.add(needed);
}

const out = resolve(process.env.INIT_CWD ?? ".", values.out);
const filters = [...names].map((name) => `--filter=${name}`);
const build = await execa("pnpm", ["build", ...filters], { cwd: ROOT, stdio: "inherit", reject: false });
if (build.failed) process.exit(1);
await execa("pnpm", [...filters, "pack", `--pack-destination=${out}`], { cwd: ROOT });
// TensorFlow.js is an optional peer, so that extraction goes without it. A layer that is asked for by name needs it.
const TFJS = "@tensorflow/tfjs";
const withPeer = positionals.some((name) => manifests.get(name).peerDependenciesMeta?.[TFJS]);
if (withPeer) {
  const version = manifests.get(`${SCOPE}/train`).dependencies[TFJS];
  await execa("npm", ["pack", "--prefer-offline", "--silent", `${TFJS}@${version}`], { cwd: out });
}
console.error(`Wrote ${names.size + Number(withPeer)} tarballs to ${out}.`);
