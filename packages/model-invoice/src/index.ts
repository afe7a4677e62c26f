import { fileURLToPath } from "node:url";

/** The model's folder, for `@kie/extract`. */
export const folder: string = fileURLToPath(new URL("../model", import.meta.url));
