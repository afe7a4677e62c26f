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
  /** Further weights, by the evidence's name. One that is missing is 0. */
  evidence?: Record<string, number>;
  /** The confidence taken for a word that OCR gave none for. It is 1 if missing. */
  unrated?: number;
  /** Fields that validation said too little about. They are accepted only if arithmetic or a checksum confirms them. */
  unproven?: string[];
  /** The same for the fields of groups, which are so many that they would drown the others. With none, none is accepted. */
  groups?: Omit<Calibration, "groups" | "document">;
  /** The same for a whole document's being harmless. With none, it is accepted if its required fields are. */
  document?: { weights: Record<string, number>; thresholds: Calibration["thresholds"] };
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
const SHARED_WEIGHTS = 5;

const thresholds = z.array(z.object({ precision: z.number(), confidence: z.number() }));
const documentShape = z.object({ weights: z.record(z.string(), z.number()), thresholds });

const fitShape = z
  .object({
    weights: z.array(z.number()),
    fields: z.array(z.string()),
    thresholds,
    evidence: z.record(z.string(), z.number()).optional(),
    unrated: z.number().optional(),
    unproven: z.array(z.string()).optional(),
  })
  .refine(({ weights, fields }) => weights.length === SHARED_WEIGHTS + fields.length, "wrong number of weights");

export const manifestShape: z.ZodType<Manifest> = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  name: z.string().min(1),
  version: z.string().min(1),
  method: z.string().min(1),
  schema: schemaShape,
  settings: z.unknown(),
  calibration: fitShape.safeExtend({ groups: fitShape.optional(), document: documentShape.optional() }).nullish(),
});
