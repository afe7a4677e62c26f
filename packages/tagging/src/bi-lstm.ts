import { lstmLayer, type Ops, type Parameters } from "@kie/nn";
import type { Order } from "./encode-order.ts";

/** Reads rows `[words, inputs]` in both directions of an order, and gives `[slots, 2 × units]`. */
export function biLstm(
  parameters: Parameters,
  inputs: number,
  units: number,
): <T>(ops: Ops<T>, words: T, order: Order<T>) => T {
  const directions = (["forward", "backward"] as const).map((name) => ({
    name,
    lstm: lstmLayer(parameters.scope(name), inputs, units),
  }));
  return (ops, words, order) =>
    ops.concat(
      directions.map(({ name, lstm }) => {
        const states = lstm(ops, ops.gather(words, order[`${name}Words`]));
        return ops.gather(ops.rows(states, units), order[`${name}Slots`]);
      }),
    );
}
