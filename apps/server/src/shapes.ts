import { OCR_ENGINES } from "@kie/read";
import { z } from "zod";

const options = {
  model: z.string().optional().describe("One of /v1/models. By default, receipt or invoice is picked for each file"),
  locale: z.string().optional().describe("Settles what a document leaves ambiguous, such as en-GB"),
  precision: z.coerce
    .number({ error: "it must be a number, such as 0.98" })
    .optional()
    .describe("The share of accepted values that should be right; 0.98 by default"),
  ocr: z
    .enum(OCR_ENGINES)
    .optional()
    .describe("The OCR engine. By default paddle, where its models are on the machine"),
  pageOnly: z.stringbool({ error: "it must be true or false" }).optional().describe("true ignores an e-invoice's XML"),
  password: z.string().optional().describe("Opens encrypted PDFs"),
  split: z.stringbool({ error: "it must be true or false" }).optional().describe("true cuts a file into its documents"),
  name: z.string().optional().describe("The name of a file that is sent as the whole body"),
};

const exporting = {
  format: z.enum(["json", "csv", "xlsx", "ubl"]).optional().describe("json by default. A job's UBL is a ZIP archive"),
  fields: z.string().optional().describe("Keeps only these fields, such as docNbr,totAmt"),
  group: z.string().optional().describe("Gives CSV a row for each record of this group, such as items"),
};

/** A mistyped option is refused, since the answer would silently be another. */
const strictQuery = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `There is no option ${issue.keys.join(" or ")}. The options are ${Object.keys(shape).join(", ")}`
        : undefined,
  });

export const extractQuery = strictQuery(options);
export const extractQueryWithExport = strictQuery({ ...options, ...exporting });
/** Not strict, since a client that polls may add a parameter against caches. */
export const exportQuery = z.object(exporting);

const fault = z.object({ code: z.string(), message: z.string() }).meta({ id: "Fault" });
const status = z.enum(["accepted", "review"]);

const reading = {
  text: z.string().describe("As printed"),
  value: z.string().nullable().describe("Typed. Null if the text is ambiguous"),
  page: z.int().optional().describe("Counted from 1"),
  box: z.array(z.number()).length(4).readonly().optional().describe("x0, y0, x1, y1, from the top left"),
};

const value = z
  .object({
    ...reading,
    confidence: z.number().describe("The probability of being right"),
    status,
    candidates: z.array(z.object(reading)),
    source: z.enum(["derived", "xml", "qr", "known", "parties"]).optional(),
  })
  .meta({ id: "Value" });

export const resultShape = z
  .object({
    file: z.string().describe("Of an attachment, the path through its email or archive"),
    pages: z.array(z.int()).length(2).optional().describe("With split: its first and last page"),
    model: z.string().describe("name@version"),
    ocr: z.string().optional().describe("The OCR engine that read the file, if it needed one"),
    status,
    confidence: z.number().optional().describe("The probability that its required values and the sum to pay are right"),
    warnings: z.array(fault.extend({ fields: z.array(z.string()).optional().describe("Those that it is about") })),
    party: z.object({ id: z.string().optional(), name: z.string() }).optional().describe("The supplier in --parties"),
    known: z.array(z.string()).optional().describe("The confirmed documents that it was compared with"),
    fields: z
      .record(z.string(), z.union([value, z.null(), z.array(z.record(z.string(), value.nullable()))]))
      .describe("Each field's value, null if it was not found, and each group's records"),
  })
  .meta({ id: "Result" });

export const failureShape = z
  .object({ file: z.string().optional().describe("If the fault is a file's"), error: fault })
  .meta({ id: "Failure" });

const results = z.array(z.union([resultShape, failureShape]));
const summary = z
  .object({
    accepted: z.int(),
    review: z.int(),
    failed: z.int(),
    reasons: z.record(z.string(), z.int()).describe("How many of those not accepted have each code, commonest first"),
  })
  .meta({ id: "Summary" });

export const resultsShape = z
  .object({ file: z.string(), results, summary })
  .describe("The documents of an email or an archive, or of any file with split")
  .meta({ id: "Results" });

export const jobShape = z
  .object({
    id: z.string(),
    status: z.enum(["running", "done"]),
    total: z.int().describe("How many files it has"),
    done: z.int().describe("How many of them have a result or have failed"),
    failed: z.int().describe("How many results are errors"),
    waiting: fault.optional().describe("Why it makes no progress for now"),
    results: results.optional().describe("Once it is done: one for each document, in the files' order"),
    summary: summary.optional().describe("Once it is done"),
  })
  .meta({ id: "Job" });

/** The responses of a route that fails with these statuses. */
export const failures = (...statuses: number[]): Record<number, typeof failureShape> =>
  Object.fromEntries([400, 401, 403, ...statuses].map((one) => [one, failureShape]));
