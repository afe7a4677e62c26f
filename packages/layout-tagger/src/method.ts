import { type Method, RECIPES, type Recipe, sizedFor } from "@kie/tagging/method";

const recipe: Recipe = {
  ...RECIPES.quick,
  epochs: 25,
  text: { learningRate: 6e-3, weightDecay: 0.01 },
  rest: { learningRate: 8e-4, weightDecay: 0.02 },
};

export const layoutTagger: Method = {
  readsImages: false,
  hasEncoder: false,
  serving: () => import("./codec.ts"),
  async training() {
    const { PRESETS: presets, createLayoutTagger: create } = await import("./index.ts");
    return {
      presets,
      recipe: (_, pages) => sizedFor(recipe, pages.length),
      load: async ({ settings }) => ({ settings, pretrained: async () => ({}) }),
      create,
    };
  },
};
