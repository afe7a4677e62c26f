/** Real documents, from a dataset's training split. A tenth of it is for `validation`, and the rest for `train`. */
interface RealSource {
  dataset: string;
}

/** Documents from one of `@kie/synth`'s `GENERATORS`. */
interface GeneratedSource {
  generator: string;
  seed: number;
  count: number;
  /** How many of them have an image, where that is a choice. */
  pictured?: number;
}

export type RecipeSource = (RealSource | GeneratedSource) & {
  /** How often each document is met. Once by default. */
  repeats?: number;
  /** The words are those that OCR reads in the images. */
  ocr?: boolean;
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
