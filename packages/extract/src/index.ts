export { type Document, KieError } from "@kie/document";
export type { Memory, MemoryOptions } from "@kie/memory";
export { wholeAmount } from "./candidates/whole-amount.ts";
export { checkAmounts, type GivenValues } from "./checks/check-amounts.ts";
export { type CalibrationSample, calibrate } from "./confidence/calibrate.ts";
export { checkPrecision } from "./confidence/confidence.ts";
export { createExtractor, type Extractor, type ExtractorOptions, type ShippedFields } from "./create-extractor.ts";
export { asDuplicate, createDuplicates, type Duplicates, isDuplicate } from "./inbox/duplicates.ts";
export type { ExtractAllOptions } from "./inbox/extract-all.ts";
export { type Extracted, extractEach, type Found, type Input, type Steps } from "./inbox/extract-each.ts";
export { held } from "./inbox/held.ts";
export { type Identity, identify } from "./inbox/identity.ts";
export { type Fault, faultOf, nameOf, type Outcome } from "./inbox/outcome.ts";
export { createTally, type Summary } from "./inbox/tally.ts";
export { unpackInput } from "./inbox/unpack-input.ts";
export { createMemoryOpener } from "./memory/open-memory.ts";
export { pickKnownModel } from "./memory/pick-type.ts";
export { withKnownFields } from "./memory/with-known-fields.ts";
export { findCandidates } from "./model/find-candidates.ts";
export { findModel, findModels } from "./model/find-model.ts";
export { firstManifest, upgradeSchema } from "./model/first-release.ts";
export { generateManifest } from "./model/generate-manifest.ts";
export { readsImages } from "./model/load-codec.ts";
export { type Calibration, FORMAT_VERSION, type Manifest } from "./model/manifest.ts";
export {
  MODEL_FILES,
  type ModelFiles,
  readManifest,
  readTokenizer,
  type TokenizerFiles,
  writeManifest,
  writeModelFolder,
} from "./model/model-folder.ts";
export { type Network, openNetwork } from "./model/network.ts";
export { type OpenModel, openModel } from "./model/open-model.ts";
export { pickModel } from "./model/pick-model.ts";
export { SHIPPED } from "./model/shipped.ts";
export { isAlike, shippedKin } from "./model/shipped-kin.ts";
export { withPayment } from "./model/with-payment.ts";
export { type ResolveOptions, resolveDocument, resolveFields } from "./resolve-fields.ts";
export {
  documentStatus,
  type FieldResult,
  type Fields,
  type FieldsOf,
  type Reading,
  type Result,
  recordsOf,
  type Source,
  type Status,
  valuesOf,
} from "./result/result.ts";
export { extractParts } from "./splitting/extract-parts.ts";
export { shiftPages } from "./splitting/shift-pages.ts";
