import { cp } from "node:fs/promises";
import { join } from "node:path";
import { type DocumentType, KieError } from "@kie/document";
import { generateManifest, MODEL_FILES, SHIPPED, writeManifest } from "@kie/extract";
import { createReader } from "@kie/read";
import { Argument, Command, Option } from "commander";
import { runTraining } from "./run-training.ts";

const optionOf = (dataset: string, description?: string): Option => new Option(`--${dataset} <dir>`, description);

async function rebuild(name: string, { work, ...given }: Record<string, string>): Promise<void> {
  const type = SHIPPED.find((one) => one.name === name) as DocumentType;
  const { schema, recipe, folder } = type;
  const folders = Object.fromEntries(
    Object.keys(recipe.datasets).map((one) => [one, given[optionOf(one).attributeName()]]),
  );
  const missing = Object.keys(folders).find((dataset) => !folders[dataset]);
  if (missing)
    throw new KieError("bad-arguments", `The ${name} model also learns from real documents: give --${missing}.`);
  // Loaded here, so that the other commands don't wait for the generator.
  const { recipeData } = await import("@kie/experiment/rebuild");
  const [reader, out] = [createReader(), join(work, name)];
  const { train, ...data } = await recipeData(type, { folders, work, reader });
  await runTraining({ schema, train, test: [] }, { ...recipe.options, ...data, out }).finally(reader.close);
  for (const file of [MODEL_FILES.manifest, MODEL_FILES.graph, MODEL_FILES.card])
    await cp(join(out, file), join(folder, file));
  await writeManifest(folder, await generateManifest(type));
  console.error(`Replaced the shipped model in ${folder}.`);
}

export function rebuildCommand(): Command {
  const command = new Command("rebuild")
    .description("train a shipped model anew, and replace it; only a dataset's train split is read")
    .addArgument(new Argument("<model>").choices(SHIPPED.map(({ name }) => name)))
    .option("--work <dir>", "keeps the OCR's words and the checkpoints, so that the run can resume", "runs/rebuild");
  const datasets = Object.assign({}, ...SHIPPED.map(({ recipe }) => recipe.datasets));
  for (const [dataset, description] of Object.entries<string>(datasets))
    command.addOption(optionOf(dataset, description));
  return command.action(rebuild);
}
