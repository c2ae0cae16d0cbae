# onnxruntime's WebGPU provider without a GPU. "Execution providers" in the book says what to install.
format: 1
profile: {opsets: 13-23, dtypes: [float32, int64, int32, bool], only: true}
backends:
  webgpu-lavapipe:
    use: onnxruntime
    plugin: onnxruntime_ep_webgpu
    waive:
      - cases: [And-7/broadcast-both-ways/*, InstanceNormalization-*/epsilon*]
        reason: The answer is right alone, and wrong while a session of a similar model is open.
        flaky: true
      - cases: [LayerNormalization-17/outputs-0-1/*, LayerNormalization-17/outputs-0-1-then-blanks/*]
        reason: The mean is right alone, and wrong after other models have run.
        flaky: true
