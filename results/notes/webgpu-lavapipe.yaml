about: >-
  This is onnxruntime's WebGPU provider on a software Vulkan driver. Only the cases in the profile were run, so nothing is
  known of the rest. Each wrong sample was run again alone. Those explained here were read against the standard.
project: examples/webgpu
faults:
- cases: [And -k broadcast-both-ways, InstanceNormalization -k epsilon]
  what: A session gives another's result while one with other shapes, or another `epsilon`, is open in the process.
  rule: A model's result depends on that model and its inputs alone.
- cases: [ArgMax ArgMin Ceil Equal Floor Greater GreaterOrEqual Less LessOrEqual ReduceMax ReduceMin -k subnormal]
  what: Subnormal numbers count as zero.
  rule: They are ordinary values of float32.
- cases: [Acosh Asinh -k huge, Cosh Sinh ReduceLogSumExp]
  what: A square or an exponential overflows on the way.
  rule: The result fits its type.
- cases: [Asin]
  what: Near 0.22, results are off in the fourth digit. The driver computes them, so a GPU may do better.
- cases: [AveragePool MaxPool -k dilat, AveragePool MaxPool -k ceil-valid]
  what: The output has the wrong size with `auto_pad` and `dilations` or `ceil_mode`, as on onnxruntime's CPU provider.
  rule: SAME pads for the dilated kernel, and otherwise only windows that fit count.
- cases: [Conv ConvTranspose -k blank-bias, pattern.layernorm-op-affine pattern.skip-layernorm pattern.transpose-along-axis -k blank-names]
  verdicts: [crash]
  what: A bias that is omitted by an empty name kills the process.
  rule: An empty name is how a node omits an optional input.
- cases: [ConvTranspose -k groups]
  what: With groups and dilations, part of the result is wrong.
  rule: Each group has its own input channels and weights.
- cases: [Einsum MatMul ScatterND -k empty]
  verdicts: [crash]
  what: An empty axis kills the process.
  rule: It gives an empty result, or a sum of 0.
- cases: [GlobalMaxPool MaxPool -k minus-infinity, TopK -k infinities]
  what: -inf comes back as the lowest finite number.
  rule: The result is one of the input's own values.
- cases: [InstanceNormalization LayerNormalization -k mean-far-above-spread, LayerNormalization -k large-mean]
  what: A mean far above the spread costs the variance its digits.
  rule: The variance is that of the values, whatever their mean.
- cases: [Pow -k above-2pow24]
  what: A power of integers is rounded to float32.
  rule: A whole power of an integer that fits the type is exact.
- cases: [ReduceL1 ReduceL2 ReduceLogSum ReduceSumSquare -k noop]
  what: With `noop_with_empty_axes`, the input is copied.
  rule: Only the sum is skipped. The absolute value, square, root or logarithm still applies.
- cases: [Resize -k channels-last, Resize -k channels-only]
  what: Linear and cubic modes do not interpolate along the second of four axes.
  rule: Any axis may be resized.
- cases: [Slice -k backward]
  what: With a negative step, other elements are taken, such as 6, 4 and 2 for a start of 5 and a step of -2.
  rule: The first element is the one at `starts`.
- cases: [pattern.expand-no-op pattern.layernorm pattern.reciprocal-mul]
  what: onnxruntime's graph optimizer rewrites these wrongly, as it does for the CPU provider.
