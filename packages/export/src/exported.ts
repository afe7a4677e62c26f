import type { Fields, Result } from "@kie/extract";

/** A document's result, or the fault that it gave. */
export type Exported = Result | { file?: string; error: { code: string; message: string } };

export const fieldsOf = (result: Exported): Fields => ("error" in result ? {} : result.fields);

export const hasParty = (results: Exported[]): boolean => results.some((result) => "party" in result);

export const isSplit = (results: Exported[]): boolean => results.some((result) => "pages" in result);
