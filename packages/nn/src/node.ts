export { cacheFolder } from "./cache-folder.ts";
export { pretrainedFile } from "./pretrained.ts";
export { readSafetensors, type Safetensors, writeSafetensors } from "./safetensors.ts";
