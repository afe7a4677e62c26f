import { markdownText, spanFields } from "@kie/document";
import type { Manifest } from "@kie/extract";
import type { FieldScores } from "@kie/metrics";

export interface Summary {
  method: string;
  pages: number;
  validationDocuments: number;
  /** Whether those were learnt too, and scored by other models, each of which had not met its part of them. */
  crossValidated: boolean;
  steps: number;
  /** Passes over the pages. Fewer than the recipe's if time ran out. */
  epochs: number;
  seconds: number;
  seed: number;
  /** Of the exported model, on the held-out documents. */
  validation: FieldScores;
  calibrated: boolean;
  /** What the exported graph computes in. */
  arithmetic: "float32" | "int8";
}

const percent = (share: number): string => (100 * share).toFixed(1);

export function modelCard(
  { name, method, schema }: Manifest,
  origins: string[],
  summary: Summary,
  arithmetic: string,
): string {
  const rows = Object.entries(spanFields(schema))
    .filter(([, { hidden }]) => !hidden)
    .map(([field, { type }]) => {
      const score = summary.validation.fields[field]?.strict;
      return `| ${markdownText(field)} | ${type} | ${score ? `${percent(score.precision)} | ${percent(score.recall)}` : "- | -"} |`;
    });
  return `# ${markdownText(name)}

A KIE model of the method \`${method}\`. Run it with \`kie extract --model FOLDER FILE...\`.

It started from ${origins.map(markdownText).join(" and ") || "random weights"}, and learnt from ${summary.pages} pages for ${summary.epochs.toFixed(1)} epochs, with seed ${summary.seed}.

| Field | Type | Precision | Recall |
| --- | --- | --- | --- |
${rows.join("\n")}

The figures are percentages, on ${summary.validationDocuments} documents ${summary.crossValidated ? "by cross-validation" : "held out of training"}. ${
    summary.calibrated
      ? "Confidence is calibrated on the same documents, and holds for documents like them."
      : "Those are too few to calibrate confidence, so every value is marked for review."
  }

${arithmetic}
`;
}
