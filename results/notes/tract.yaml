about: Only some of its faults were read against the standard. It does not run model-local functions.
faults:
- cases: [com.microsoft.Attention -k no-mask]
  verdicts: [crash]
  what: Even a plain node aborts the process.
  rule: The node is valid.
- cases: [Attention -k window]
  what: The sliding window of version 25 is ignored.
  rule: Keys outside the window are masked.
- cases: [AveragePool MaxPool -k window-fits]
  what: A kernel that is longer than the image gives one window.
  rule: The size formula rounds down, to no window.
- cases: [BitShift -k past-the-width]
  what: A shift by the whole width shifts nothing.
  rule: In version 28, every bit is shifted out.
- cases: [ConstantOfShape -k default]
  what: Without `value`, the result is float64.
  rule: The default is a float32 zero.
- cases: [ConvTranspose -k output-shape, ConvTranspose -k padding-with-same]
  what: With `output_shape`, all padding is taken off the end. With SAME, `output_padding` shortens the result.
  rule: The padding is split between both ends, and SAME gives size * stride.
- cases: [DFT -k default-axis]
  what: Version 20 takes axis 1 by default.
  rule: The default is -2.
- cases: [Einsum -k sum-of-everything]
  what: A sum of everything keeps an axis.
  rule: The result has the axes of the output term.
- cases: [Einsum Gemm MatMul -k /int64/]
  verdicts: [crash]
  what: A product of int64 aborts the process.
  rule: The ops take int64.
- cases: [Flatten -k symbolic]
  verdicts: [error]
  what: Merging two symbolic axes fails with "square of symbols".
  rule: Their product is a length like any other.
- cases: [GatherND -k negative]
  verdicts: [crash]
  what: A negative index aborts the process.
  rule: It counts from the end.
- cases: [GlobalLpPool -k plain]
  what: Two ones give 1.
  rule: The result is the p-norm.
- cases: [GridSample -k 3d-cubic]
  verdicts: [crash]
  what: Cubic sampling aborts the process unless there are two axes.
  rule: Any rank is allowed.
- cases: [LSTM -k activation]
  what: '`activations` is ignored.'
  rule: They replace the default functions.
- cases: [Mod -k broadcast-first]
  what: The result is wrong when the first operand broadcasts.
  rule: Either operand may.
- cases: [NonMaxSuppression -k default-limit]
  what: Without a limit, boxes are selected.
  rule: The limit defaults to 0.
- cases: [Normalizer -k max-]
  what: MAX divides by the greatest magnitude.
  rule: The divisor is max(X), with its sign.
- cases: [OneHot -k all-off]
  verdicts: [crash]
  what: An index out of range aborts the process.
  rule: It turns nothing on.
- cases: [Or -k broadcast-at-axis]
  what: Before opset 7, `axis` is ignored.
  rule: B's dimensions match A's from `axis` on.
- cases: [Pad -k ignores-the-value]
  what: A `constant_value` overrides `mode`.
  rule: It is used only in constant mode.
- cases: [QLinearConv -k blank-bias]
  verdicts: [crash]
  what: A bias that is omitted by an empty name aborts the process.
  rule: An empty name is how a node omits an optional input.
- cases: [Range -k fractional-delta]
  verdicts: [crash]
  what: Constant fractional bounds abort the process.
  rule: They may be any floats.
- cases: [Range ReduceSumSquare Resize -k above-2pow]
  what: Large integers pass through a float.
  rule: A whole result that fits the type is exact.
- cases: [ReduceMin -k empty-set]
  what: No values give the largest finite number.
  rule: They give infinity.
- cases: [com.microsoft.RotaryEmbedding -k offset-one-head]
  what: With one position for the whole input, the cache runs along the wrong axis.
  rule: It runs along each head.
- cases: [com.microsoft.SkipSimplifiedLayerNormalization -k bias]
  what: The bias is left out of the sum.
  rule: It is added before normalizing.
- cases: [Slice -k step-of-int64-max]
  what: A step of INT64_MAX can select nothing.
  rule: The first element is always taken.
- cases: [Softmax -k empty-last-axis]
  verdicts: [crash]
  what: An empty float64 axis aborts the process.
  rule: An empty input gives an empty output.
- cases: [Softplus -k exp-overflows]
  what: 186 gives infinity.
  rule: The result fits its type.
- cases: [SpaceToDepth -k crd, Swish -k alpha]
  what: '`mode` and `alpha` are ignored.'
  rule: They change the order and the slope.
- cases: [Squeeze -k unsorted-axes]
  verdicts: [crash, error]
  what: Unsorted `axes` remove the wrong axis, which fails or aborts the process.
  rule: They name axes of the input, in any order.
- cases: [Squeeze -k axes-omitted/float32/symbolic]
  what: Without `axes`, symbolic axes of length 1 are kept.
  rule: Every axis of length 1 goes.
- cases: [Tanh -k nan]
  what: NaN gives about -1.
  rule: NaN is passed on.
- cases: [pattern.folded-if -k not-taken]
  what: An If whose first branch is a constant gives that constant to later nodes, whatever the condition.
- cases: [pattern.twin-ifs]
  verdicts: [error]
  what: Two Ifs without names do not load.
- cases: [pattern.twin-constants -k signed-zeros]
  what: The constants 0 and -0 become one.
- cases: [pattern.gelu-erf -k uneven-shift]
  what: Nodes are fused into GELU although what is added to Erf is not 1 throughout.
- cases: [pattern.qdq-softmax -k whole-steps]
  what: A quantized Softmax with a scale of 1 gives about 1 everywhere.
- cases: [pattern.integer-conv -k zero-point]
  what: A Pad of codes is folded into a ConvInteger, which pads with its zero point.
- cases: [pattern.requantize -k signed, pattern.qdq-int8-movement -k pad-of-nothing]
  verdicts: [error]
  what: DequantizeLinear and QuantizeLinear do not load with different types, or around a Pad that adds nothing.
- cases: [pattern.expand-elementwise -k matmul, pattern.tile-tile -k product]
  verdicts: [error]
  what: A MatMul behind an Expand or a Tile of its batch does not load.
- cases: [pattern.integer-division -k square]
  verdicts: [unsupported]
  what: A product of integers becomes a square, which takes only floats.
- cases: [pattern.shape-as-data]
  verdicts: [error, unsupported]
  what: Many ops refuse a value that comes from a Shape, or from a Cast to int64.
- cases: [pattern.cached-keys-transposed pattern.grouped-query-cache pattern.broadcast-to-fixed -k symbolic]
  verdicts: [error, unsupported]
  what: A Reshape fails on an open length that is a sum, or was broadcast against a fixed one.
- cases: [pattern.recurrent-layer -k plain]
  verdicts: [crash]
  what: A recurrent layer behind a Transpose can abort the process.
