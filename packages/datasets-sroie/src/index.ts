export { isSroieFolder, readSroie } from "./read-sroie.ts";
export { sroieSchema } from "./sroie-schema.ts";
