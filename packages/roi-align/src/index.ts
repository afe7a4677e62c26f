export { roiAlign, roiAlignOperation } from "./roi-align.ts";
export { type RoiAlignOptions, resolveOptions } from "./sampling-matrix.ts";
