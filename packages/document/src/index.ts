export type { Codec, NamedArrays, ShapedArray } from "./codec.ts";
export type { Box, Document, Page, PageImage, Transform, Warning, Word } from "./document.ts";
export { KieError } from "./kie-error.ts";
export type { Candidate, Span, TaggedDocument } from "./span.ts";
