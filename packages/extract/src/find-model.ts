import { existsSync } from "node:fs";
import { KieError } from "@kie/document";

/** The models that come with KIE, each a package that exports its folder. */
const SHIPPED = new Map<string, () => Promise<{ folder: string }>>([["receipt", () => import("@kie/model-receipt")]]);

/** The folder of a shipped model's name, or of a path. A folder named like a shipped model is reached as `./name`. */
export async function findModel(model = "receipt"): Promise<string> {
  const shipped = SHIPPED.get(model);
  if (shipped) return (await shipped()).folder;
  if (existsSync(model)) return model;
  const names = [...SHIPPED.keys()].join(", ");
  const message = `${model}: there is no such folder or shipped model (shipped: ${names}). Name the folder of a trained model.`;
  throw new KieError("model-not-found", message);
}
