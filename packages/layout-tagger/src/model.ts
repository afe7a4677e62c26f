import { createParameters, type Model, type Ops } from "@kie/nn";
import { allowedTags, type Description, labelPages, partialEntropy, tagTargets } from "@kie/tagging";
import * as tf from "@tensorflow/tfjs";
import { codecOf, readDesign } from "./codec.ts";
import { encodePages, type Inputs } from "./encode.ts";
import { network } from "./network.ts";

/** It has no CRF, whose passes over every field's chain would take longer than the network. */
export function createLayoutTagger(description: Description): Model {
  const design = readDesign(description);
  const { settings, tags } = design;
  const parameters = createParameters();
  const forward = network(parameters, design);
  return {
    ...codecOf(design),
    parameters: parameters.all,
    tags: tags.names,
    served: ["emissions"],
    forward: <T>(ops: Ops<T>, inputs: Record<string, T>) => forward(ops, inputs as Inputs<T>),
    targets(examples, random) {
      const labelled = examples.flatMap((example) => labelPages(example, tags));
      const pages = labelled.map(({ page }) => page);
      return {
        inputs: encodePages(pages, settings, random),
        targets: { ...tagTargets(labelled, tags), pages: { data: Int32Array.of(pages.length), shape: [1] } },
      };
    },
    loss({ emissions }, targets, ops) {
      const entropies = partialEntropy(ops.rows(emissions, tags.count), allowedTags(emissions, targets));
      return tf.div(tf.sum(entropies), targets.pages.data[0]);
    },
  };
}
