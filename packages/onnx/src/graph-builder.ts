import type { ShapedArray } from "@kie/document";
import proto from "onnx-proto";

const { AttributeProto, ModelProto, TensorProto } = proto.onnx;
const { DataType } = TensorProto;

const OPSET = 20;
const IR_VERSION = 9;

export const { FLOAT, INT64 } = DataType;

type Attribute = string | number | number[] | { float: number };
type Data = ShapedArray["data"] | BigInt64Array | Int8Array;

function dataType(data: Data): proto.onnx.TensorProto.DataType {
  if (data instanceof Float32Array) return DataType.FLOAT;
  if (data instanceof Int8Array) return DataType.INT8;
  return data instanceof Int32Array ? DataType.INT32 : DataType.INT64;
}

function toAttribute(name: string, value: Attribute): proto.onnx.IAttributeProto {
  const { AttributeType } = AttributeProto;
  if (typeof value === "string") return { name, type: AttributeType.STRING, s: new TextEncoder().encode(value) };
  if (typeof value === "number") return { name, type: AttributeType.INT, i: value };
  if (Array.isArray(value)) return { name, type: AttributeType.INTS, ints: value };
  return { name, type: AttributeType.FLOAT, f: value.float };
}

/** Collects ONNX nodes. Values are known by name. */
export class GraphBuilder {
  readonly #nodes: proto.onnx.INodeProto[] = [];
  readonly #initializers = new Map<string, proto.onnx.ITensorProto>();
  readonly #inputs: proto.onnx.IValueInfoProto[] = [];
  readonly #known = new Map<string, string>();

  /** An input of this array's type and rank. Every dimension is free. */
  input(name: string, { data, shape }: ShapedArray): string {
    const dim = shape.map((_, axis) => ({ dimParam: `${name}_${axis}` }));
    this.#inputs.push({ name, type: { tensorType: { elemType: dataType(data), shape: { dim } } } });
    return name;
  }

  constant(name: string, data: Data, dims: number[]): string {
    const rawData = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    this.#initializers.set(name, { name, dims, dataType: dataType(data), rawData });
    return name;
  }

  integers(...values: number[]): string {
    return this.constant(`/integers[${values}]`, BigInt64Array.from(values, BigInt), [values.length]);
  }

  scalar(value: number): string {
    return this.constant(`/scalar[${value}]`, Float32Array.of(value), []);
  }

  /** Adds a node with one output, unless the same one is there already. */
  node(opType: string, input: string[], attributes: Record<string, Attribute> = {}): string {
    const key = JSON.stringify([opType, input, attributes]);
    const known = this.#known.get(key);
    if (known) return known;
    const name = `/${opType}_${this.#nodes.length}`;
    const attribute = Object.entries(attributes).map((entry) => toAttribute(...entry));
    this.#nodes.push({ name, opType, input, output: [name], attribute });
    this.#known.set(key, name);
    return name;
  }

  /** Serialises the part of the graph that these float outputs need. */
  finish(outputs: Record<string, string>): Uint8Array {
    const named = Object.entries(outputs).map(([name, value]) => ({
      opType: "Identity",
      input: [value],
      output: [name],
    }));
    const needed = new Set<string>(Object.keys(outputs));
    const node = [...this.#nodes, ...named].reverse().filter(({ input, output }) => {
      if (!needed.has(output?.[0] as string)) return false;
      for (const name of input ?? []) needed.add(name);
      return true;
    });
    const isNeeded = ({ name }: { name?: string | null }): boolean => needed.has(name as string);
    return ModelProto.encode({
      irVersion: IR_VERSION,
      producerName: "kie",
      opsetImport: [{ domain: "", version: OPSET }],
      graph: {
        name: "forward",
        node: node.reverse(),
        initializer: [...this.#initializers.values()].filter(isNeeded),
        input: this.#inputs.filter(isNeeded),
        output: Object.keys(outputs).map((name) => ({ name, type: { tensorType: { elemType: DataType.FLOAT } } })),
      },
    }).finish();
  }
}
