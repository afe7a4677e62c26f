export { KieError } from "./errors/kie-error.ts";
export { naming } from "./errors/naming.ts";
export { parseJson } from "./errors/parse-json.ts";
export { systemReason } from "./errors/system-reason.ts";
export { type LayOutOptions, layOutText } from "./files/lay-out-text.ts";
export { splitLine } from "./files/split-line.ts";
export { parseSroieBoxes } from "./files/sroie-boxes.ts";
export { stemOf, WORDS_JSON } from "./files/stem-of.ts";
export { formatWordsJson, parseWordsJson } from "./files/words-json.ts";
export { type Conventions, localeConventions } from "./locales/conventions.ts";
export { type DocType, type Language, PHRASES } from "./locales/language.ts";
export { LANGUAGES, phrasesOf } from "./locales/languages.ts";
export { memoized } from "./memoized.ts";
export { once } from "./once.ts";
export { normalizeBox, originalBox, sizeAround, unionBox } from "./page/box.ts";
export { type Cell, cellsOf, columnFrom } from "./page/cells.ts";
export type { Codec, NamedArrays, ShapedArray } from "./page/codec.ts";
export type {
  Box,
  Document,
  EInvoice,
  Page,
  PageImage,
  PaymentCode,
  Transform,
  Warning,
  Word,
} from "./page/document.ts";
export { isPlainInvoice } from "./page/is-plain-invoice.ts";
export { isUnbroken } from "./page/is-unbroken.ts";
export { groupLines, pageText, readingOrder } from "./page/reading-order.ts";
export type { Candidate, LabelledSpan, Span, TaggedDocument } from "./page/span.ts";
export { overlap } from "./page/span.ts";
export { checkWordLimits, wordLimits } from "./page/word-limits.ts";
export { quantile } from "./quantile.ts";
export type { DocumentType } from "./schema/document-type.ts";
export type {
  Field,
  Group,
  Payment,
  Rule,
  Schema,
} from "./schema/schema.ts";
export { schemaShape } from "./schema/schema-shape.ts";
export { allFields, memberName, spanFields } from "./schema/span-fields.ts";
export type { RecipeSource, TrainingRecipe } from "./schema/training-recipe.ts";
export { printedCurrencies } from "./settling/country-clues.ts";
export type { Parties } from "./settling/evidence.ts";
export { localCurrency } from "./settling/local-currency.ts";
export { createSettler, type Settled, type Settler } from "./settling/settle.ts";
export { fold } from "./text/fold.ts";
export { markdownText } from "./text/markdown-text.ts";
export { printable } from "./text/printable.ts";
export { amountReadings, parseAmount } from "./values/amount.ts";
export { parseChoice } from "./values/choice.ts";
export { cleanText } from "./values/clean-text.ts";
export { findCurrencies, parseCurrency } from "./values/currency.ts";
export { minorUnits, withDecimals } from "./values/currency-decimals.ts";
export { dateReadings, parseDate } from "./values/date.ts";
export { fallbackSpan } from "./values/fallback-span.ts";
export { FIELD_TYPES, type FieldType, typeOf, type ValueType } from "./values/field-types.ts";
export { compactIban, findValidIbans, isQrIban, isValidIban } from "./values/iban.ts";
export { isScaled } from "./values/is-scaled.ts";
export { digitLike } from "./values/lookalikes.ts";
export { hasLegalForm } from "./values/name.ts";
export { isReadable, parseValue, sameValue, valueKey, valueKeys } from "./values/value.ts";
