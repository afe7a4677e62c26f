import type { TaggedDocument } from "@kie/document";

/**
 * Pages that are made anew for each step and join its batch, so that a run can meet more of them than memory holds.
 * It is plain data, since other threads make them.
 */
export interface DrawnPages {
  /** The URL of a module whose default export is a `DrawPages`. */
  module: string;
  options: unknown;
}

/** One step's pages, one example for each, which depend on nothing but the arguments. */
export type DrawPages<Options = unknown> = (options: Options, seed: number, step: number) => Promise<TaggedDocument[]>;
