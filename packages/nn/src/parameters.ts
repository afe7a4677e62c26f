/** How a parameter starts: filled with one value, or drawn evenly from `[-uniform, uniform]`. */
export type Initializer = { constant: number } | { uniform: number };

/** A named weight. It holds no values: those live in `Weights`, or in an exported graph. */
export interface Parameter {
  name: string;
  shape: number[];
  initial: Initializer;
  /** False for running statistics and frozen weights. */
  trainable: boolean;
}

/** Collects a network's parameters under dotted names. */
export interface Parameters {
  /** Everything declared so far, in this scope or any other of the same network. */
  readonly all: readonly Parameter[];
  scope(name: string | number): Parameters;
  declare(name: string, shape: number[], initial: Initializer, options?: { trainable?: boolean }): Parameter;
}

export function createParameters(): Parameters {
  const all: Parameter[] = [];
  const under = (prefix: string): Parameters => ({
    all,
    scope: (name) => under(`${prefix}${name}.`),
    declare(name, shape, initial, { trainable = true } = {}) {
      const parameter = { name: prefix + name, shape, initial, trainable };
      if (all.some((other) => other.name === parameter.name)) throw new Error(`${parameter.name} is declared twice`);
      all.push(parameter);
      return parameter;
    },
  });
  return under("");
}
