# onnxruntime's WebGPU provider without a GPU. "Execution providers" in the book says what to install.
format: 1
profile: {opsets: 13-23, dtypes: [float32, int64, int32, bool], only: true}
backends:
  webgpu-lavapipe: {use: onnxruntime, plugin: onnxruntime_ep_webgpu}
