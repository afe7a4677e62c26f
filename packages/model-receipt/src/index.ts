import { fileURLToPath } from "node:url";

export { recipe } from "./recipe.ts";
export { routing } from "./routing.ts";
export { PHONE, REGISTRATION, schema } from "./schema.ts";

export const name = "receipt";
export const version = "2.0.0";
/** The model's folder, for `@kie/extract`. */
export const folder: string = fileURLToPath(new URL("../model", import.meta.url));
