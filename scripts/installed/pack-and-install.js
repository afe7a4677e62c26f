import { mkdir, mkdtemp, realpath, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { execa } from "execa";
import { documentedLine } from "../docs/read-blocks.js";
import { NO_REGISTRY, ROOT } from "../workspace.js";
import { runAsUser } from "./run-as-user.js";

/**
 * Runs the documented commands that pack into `../NAME` and install from there, in an empty project.
 *
 * @param options are added to the second
 */
async function install(folder, name, options = "") {
  const [tarballs, project] = [join(folder, name), join(folder, `with-${name}`)];
  const line = (start) => documentedLine("docs/installing.md", new RegExp(`${start} .*\\.\\./${name}\\b`));
  await execa("bash", ["-c", line("run pack").replace(`../${name}`, `'${tarballs}'`)], { cwd: ROOT });
  await mkdir(project);
  await writeFile(join(project, "package.json"), JSON.stringify({ type: "module" }));
  await writeFile(join(project, ".npmrc"), NO_REGISTRY);
  await runAsUser(project, `${line("npm install")} ${options}`);
  return { tarballs, project };
}

/** Installs all the tarballs once, and those of extraction. Of a layer's, npm only works out what they would bring. */
export default async function packAndInstall({ provide }) {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "kie-installed-")));
  const remove = () => rm(folder, { recursive: true });
  try {
    provide("installed", {
      folder,
      ...(await install(folder, "kie-packages")),
      light: await install(folder, "kie-light"),
      layer: await install(folder, "kie-layer", "--package-lock-only"),
    });
  } catch (error) {
    await remove();
    throw error;
  }
  return remove;
}
