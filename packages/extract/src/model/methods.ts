import { KieError } from "@kie/document";
import { featureTagger } from "@kie/feature-tagger/method";
import { layoutTagger } from "@kie/layout-tagger/method";
import { ngramClassifier } from "@kie/ngram-classifier/method";
import type { Method } from "@kie/tagging/method";
import { palaMethod } from "@kie/vibertgrid/method";

/** Every method that can be served and trained, by the name that its models store. */
export const METHOD_TABLE = {
  vibertgrid: palaMethod("vibertgrid"),
  "vibertgrid-bilstm-crf": palaMethod("vibertgrid-bilstm-crf"),
  "bert-bilstm-crf": palaMethod("bert-bilstm-crf"),
  "feature-tagger": featureTagger,
  "ngram-classifier": ngramClassifier,
  "layout-tagger": layoutTagger,
} satisfies Record<string, Method>;

export type MethodName = keyof typeof METHOD_TABLE;

export const METHODS = Object.keys(METHOD_TABLE) as MethodName[];

/** Checks the name of a method that is stored in `folder`. */
export function storedMethod(folder: string, name: string): MethodName {
  if (Object.hasOwn(METHOD_TABLE, name)) return name as MethodName;
  const message = `${folder}: the model's method is "${name}", and this version of KIE knows ${METHODS.join(", ")}. Upgrade KIE.`;
  throw new KieError("newer-model", message);
}
