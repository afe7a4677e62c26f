/** Real documents, from a dataset's training split. A part of it is for `validation`, and the rest for `train`. */
interface RealSource {
  dataset: string;
  /** Only its documents of this type, where it has several. */
  type?: string;
  /** The model's name for each of its fields that has another. */
  rename?: Record<string, string>;
  /** The share that is held out. A tenth by default, and 1 for a dataset that may not be learnt from. */
  heldOut?: number;
  /** In place of the dataset's own words: those that OCR reads, or those of each PDF's text layer. */
  words?: "ocr" | "layer";
}

/** Documents from one of `@kie/synth`'s `GENERATORS`. */
interface GeneratedSource {
  generator: string;
  seed: number;
  count: number;
}

export type RecipeSource = (RealSource | GeneratedSource) & {
  /** How often each document is met in an epoch. Once by default. */
  repeats?: number;
};

/** How `trainer rebuild` trains a shipped model. It is plain data. */
export interface TrainingRecipe {
  /** Describes each dataset that the sources name. The name is also the option that gives its folder. */
  datasets: Record<string, string>;
  train: RecipeSource[];
  /** How many pages from each of `@kie/synth`'s `GENERATORS` join each batch. None is met twice. */
  drawn: { generator: string; pages: number }[];
  validation: RecipeSource[];
  /** The method and its settings, as `@kie/train` takes them. */
  options: object;
}
