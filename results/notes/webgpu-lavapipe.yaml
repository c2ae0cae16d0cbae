about: >-
  This is onnxruntime's WebGPU provider on a software Vulkan driver. Only the cases in the profile were run, so nothing is
  known of the rest.
project: examples/webgpu
