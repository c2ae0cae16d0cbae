about: Only some of its faults were read against the standard. It does not run model-local functions.
faults:
- cases: [Acos Cos Cosh -k digits-past-float32, ThresholdedRelu com.microsoft.Gelu -k float64]
  what: In many ops, float64 is computed in float32.
  rule: A result is as precise as its type.
- cases: [Relu Add -k empty-last-axis]
  what: In any op, an empty float16 result comes back as float32.
  rule: It keeps its type.
- cases: [Cast CastLike -k wraps-to]
  what: A cast to a narrower integer saturates.
  rule: The high bits are dropped.
- cases: [Constant -k value-float/]
  what: '`value_float` gives a vector.'
  rule: It is a scalar.
- cases: [ConvTranspose -k same-and-shape]
  what: With SAME, `output_shape` and `output_padding`, the result is shifted.
  rule: The total padding includes `output_padding`.
- cases: [DequantizeLinear Gemm Hardmax QuantizeLinear -k empty]
  verdicts: [crash]
  what: An empty axis kills the process.
  rule: An empty input is valid.
- cases: [DFT -k truncated, DFT -k inverse-of-real]
  verdicts: [wrong, crash]
  what: Cutting the signal kills the process, and the inverse of a real signal has garbage for its imaginary part.
  rule: Both are valid.
- cases: [Dropout -k training]
  what: In training, nothing is dropped or scaled.
  rule: What is kept is scaled by 1 / (1 - ratio).
- cases: [Erf -k image-near-zero]
  what: From rank 3 on, float64 gets a polynomial that is too coarse for it.
  rule: A result is as precise as its type.
- cases: [GroupNormalization InstanceNormalization LayerNormalization -k mean-far-above]
  what: A mean far above the spread costs the variance its digits.
  rule: The variance is that of the values, whatever their mean.
- cases: [HammingWindow -k HammingWindow-29/]
  what: Version 29 keeps the coefficients of version 17.
  rule: They default to 0.54 and 0.46.
- cases: [Hardmax -k flattens]
  what: Versions 1 and 11 work along a single axis.
  rule: All axes from `axis` on are taken together.
- cases: [IsInf IsNaN -k finite-scalar]
  what: Any scalar gives true.
  rule: A finite one gives false.
- cases: [LayerNormalization -k outputs-0-1]
  what: Mean is garbage when InvStdDev is not asked for.
  rule: Each output is optional by itself.
- cases: [LogSoftmax -k wide-spread]
  what: A score far below the largest gives -inf.
  rule: The result fits its type.
- cases: [Loop -k scans-iteration-number]
  what: The iteration number has rank 2, so a Gather by it adds axes, and a scan output can hold garbage.
  rule: It is a scalar.
- cases: [LpNormalization LRN -k float64]
  what: float64 gives garbage.
  rule: The ops take float64.
- cases: [LSTM -k hidden-size-omitted]
  verdicts: [crash]
  what: Without `hidden_size`, the process often dies.
  rule: The attribute is optional, and the weights give the size.
- cases: [LSTM -k sequence-lens]
  what: '`sequence_lens` is ignored.'
  rule: A sequence ends at its own last step.
- cases: [MaxPool -k indices-with-same, MaxPool -k window-fits]
  what: With `Indices`, SAME puts the windows elsewhere. A kernel that is longer than the image gives one window.
  rule: SAME centres the windows, and the size formula rounds down.
- cases: [Mean Sum -k later-inputs-add-axes]
  what: When later inputs widen the result, the first two can be read past their end.
  rule: All inputs broadcast to one shape.
- cases: [NonMaxSuppression -k default-limit]
  what: Without a limit, boxes are selected.
  rule: The limit defaults to 0.
- cases: [OneHot Pad -k high-bits]
  what: Only 8 bits of a uint16 value are kept, and OneHot changes int8 and int64 values near their limits.
  rule: The values are copied.
- cases: [com.microsoft.QLinearAveragePool com.microsoft.QLinearGlobalAveragePool -k channels-last, com.microsoft.QLinearAveragePool -k /pads/]
  what: '`channels_last` is ignored, and padding is counted.'
  rule: The attributes decide both.
- cases: [com.microsoft.QLinearConcat com.microsoft.QLinearLeakyRelu -k uint8]
  verdicts: [wrong, crash]
  what: The first kills the process, and the second has no default `alpha`.
  rule: The nodes are valid, and `alpha` is 0.01.
- cases: [QLinearConv -k bias, QLinearConv -k groups-of-nine]
  what: When the bias, a scale or a zero point comes at run time, the bias is not scaled. Groups of nine outputs take each other's weights.
  rule: The bias has the scale of the product, and each group its own weights.
- cases: [QuantizeLinear -k block-longer, QuantizeLinear -k blocks-on-middle]
  what: Blocks along a middle axis take the wrong scales.
  rule: Only `axis` is blocked.
- cases: [ReduceL1 ReduceLogSum ReduceSumSquare -k noop]
  what: With `noop_with_empty_axes`, the input is returned as it is.
  rule: Nothing is reduced, and the other steps still apply.
- cases: [ReduceSumSquare -k above-2pow53]
  what: An int64 result above 2**53 loses its low bits.
  rule: A result that fits the type is exact.
- cases: [Resize -k channels-last]
  what: The scales of the first two axes are ignored.
  rule: Every axis is resized.
- cases: [Slice -k step-of-int64-max]
  what: A step of INT64_MAX selects nothing.
  rule: The first element is always taken.
- cases: [Softplus -k exp-overflows, Tanh -k nan]
  what: 186 gives infinity, and NaN gives -1.
  rule: The result fits its type, and NaN is passed on.
- cases: [Split -k default-axis]
  what: Without `axis`, another axis than the first is split.
  rule: It defaults to 0.
- cases: [Trilu -k tall]
  what: Elements below the diagonal of a tall matrix are kept.
  rule: They become 0.
- cases: [pattern.gelu-erf -k wider-divisor, pattern.matmul-add pattern.matmul-scale pattern.conv-add -k adds-an-axis, pattern.matmul-add -k widens]
  what: A fusion drops the axes that a constant adds, or the rows that it widens.
- cases: [pattern.gelu-erf pattern.swish -k inner-outputs]
  what: A fusion drops an inner value that is an output.
- cases: [pattern.mish -k other-operand]
  what: Mish is fused although it multiplies another value.
- cases: [pattern.layernorm pattern.softmax-by-parts -k two-axes]
  verdicts: [error, unsupported]
  what: A layer norm or a softmax over two axes is matched, and then refused.
- cases: [pattern.matmul-activation pattern.gemm-activation -k float64]
  what: In float64, the activation behind a product is dropped.
- cases: [pattern.conv-blocked-layout]
  verdicts: [error]
  what: A fused Conv cannot broadcast its residual, and its blocked layout leaks out of an If.
- cases: [pattern.qdq-binary pattern.qdq-matmul pattern.qdq-conv]
  what: A quantized Sub adds, and scales along an axis and an omitted zero point are misread.
- cases: [pattern.qdq-gemm, pattern.qdq-int8-movement -k scale-computed, pattern.folded-if-outputs -k no-op-captured]
  verdicts: [error]
  what: A quantized Gemm, a computed scale, or a no-op that only a branch reads leaves a value without a buffer.
- cases: [pattern.inferred-types pattern.transpose-gemm -k blank-names]
  verdicts: [unsupported]
  what: A blank name takes the type of another node's blank output, or counts as a bias.
- cases: [pattern.inferred-types -k wide-log-probabilities/]
  verdicts: [unsupported]
  what: The log-probabilities of a float64 loss are taken for float32.
- cases: [pattern.interpolate-to-fixed-size -k scales-joined]
  verdicts: [error, unsupported]
  what: A Resize whose scales are computed from constants does not load.
- cases: [pattern.loop-folding -k start-captured]
  what: A Loop overwrites a computed initial value, which its body also captures.
- cases: [pattern.torch-expand]
  verdicts: [crash]
  what: What torch writes for `expand` kills the process.
