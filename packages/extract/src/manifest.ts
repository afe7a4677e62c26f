import { type Schema, schemaShape } from "@kie/document";
import { z } from "zod";

export const FORMAT_VERSION = 1;

/** Turns a model's own probabilities into probabilities of being right. */
export interface Calibration {
  /** Logistic weights: those that all fields share, then an offset for each of `fields`. */
  weights: number[];
  fields: string[];
  /** The confidence that each precision takes, in rising order. A precision that was never reached is left out. */
  thresholds: { precision: number; confidence: number }[];
}

/** The content of `model.json`. */
export interface Manifest {
  formatVersion: typeof FORMAT_VERSION;
  name: string;
  version: string;
  method: string;
  schema: Schema;
  /** The method's own, which its codec validates. */
  settings: unknown;
  /** With none, no value is accepted. */
  calibration?: Calibration | null;
}

/** How many of a calibration's weights all fields share. */
export const SHARED_WEIGHTS = 5;

const calibrationShape = z
  .object({
    weights: z.array(z.number()),
    fields: z.array(z.string()),
    thresholds: z.array(z.object({ precision: z.number(), confidence: z.number() })),
  })
  .refine(({ weights, fields }) => weights.length === SHARED_WEIGHTS + fields.length, "wrong number of weights");

export const manifestShape: z.ZodType<Manifest> = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  name: z.string().min(1),
  version: z.string().min(1),
  method: z.string().min(1),
  schema: schemaShape,
  settings: z.unknown(),
  calibration: calibrationShape.nullish(),
});
