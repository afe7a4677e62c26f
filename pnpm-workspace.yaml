packages:
  - packages/*
  - apps/*

# Both installers download CUDA-era binaries. ONNX Runtime ships its CPU build in the package,
# and `trainer setup` links the TensorFlow binding.
ignoredBuiltDependencies:
  - "@tensorflow/tfjs-node-gpu"
  - onnxruntime-node
  - core-js
  - protobufjs

savePrefix: ""
shellEmulator: true
