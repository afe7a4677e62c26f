import { type Codec, KieError } from "@kie/document";
import type { Manifest } from "./manifest.ts";
import { damagedModel, readTokenizer } from "./model-folder.ts";

const vibertgrid = () => import("@kie/vibertgrid/codec");

const METHODS = new Map([
  ["vibertgrid", vibertgrid],
  ["vibertgrid-bilstm-crf", vibertgrid],
]);

/** The codec of the model in `folder`. */
export async function loadCodec(folder: string, { method, settings, schema }: Manifest): Promise<Codec> {
  const load = METHODS.get(method);
  if (!load) {
    const message = `${folder}: the model's method is "${method}", and this version of KIE knows ${[...METHODS.keys()].join(", ")}. Upgrade KIE.`;
    throw new KieError("newer-model", message);
  }
  const [{ createCodec }, tokenizer] = await Promise.all([load(), readTokenizer(folder)]);
  try {
    return createCodec({ method, settings, fields: Object.keys(schema.fields), tokenizer });
  } catch (cause) {
    throw damagedModel(folder, cause);
  }
}
