/** Loads ONNX Runtime with its telemetry off, which it only allows before it loads. */
export async function loadOnnxRuntime(): Promise<typeof import("onnxruntime-node")> {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  return (await import("onnxruntime-node")).default;
}
