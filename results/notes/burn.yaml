about: >-
  Of the wrong answers, the first case of each op and kind of difference was read against the standard. The crashes are
  panics, mostly on an empty tensor or constant, on half-precision data, and on BatchNormalization without `epsilon`.
codebase: burn-onnx
guide: burn
faults:
- cases: [Add Sub Mul Div Pow And Or Xor Equal Greater Less -k broadcast-at-axis]
  what: Before opset 7, `axis` is ignored.
  rule: With `broadcast=1`, B's dimensions match A's from `axis` on.
- cases: [Acosh Asinh -k largest-finite]
  what: The largest floats give infinity.
  rule: The result is near 89 for float32, and fits the type.
- cases: [Attention -k window]
  what: The sliding window of version 25 is ignored.
  rule: Keys outside the window are masked.
- cases: [AveragePool -k dilat]
  what: '`dilations` is ignored.'
  rule: The window and the output size follow the dilated kernel.
- cases: [AveragePool LpPool MaxPool -k ceil-valid]
  what: With `auto_pad` VALID, `ceil_mode` adds a window.
  rule: The formula for VALID counts only windows that fit.
- cases: [AveragePool ConvTranspose LpPool -k long-sum-of-short-floats]
  what: A long float16 sum is accumulated in float16, and stops growing at 4096.
  rule: A sum has at least the precision of float32.
- cases: [BatchNormalization]
  verdicts: [wrong, crash]
  what: An absent `epsilon` is taken for 0. With constant statistics that is a panic.
  rule: It defaults to 1e-5.
- cases: [Bernoulli RandomNormal RandomNormalLike RandomUniform RandomUniformLike]
  what: Several values of `dtype` give float32.
  rule: The output has the type that `dtype` names.
- cases: [BitShift -k BitShift-28/]
  what: In version 28, an amount that is negative or past the width wraps around.
  rule: Every bit is shifted out.
- cases: [Cast CastLike]
  what: Between integers and floats, values pass through the device's default int32 or float32.
  rule: A value that the target type holds is kept.
- cases: [Clip]
  what: Constant bounds of bfloat16, int16, uint32 or uint64 are ignored, those above 2**53 are rounded, and absent ones let infinity through.
  rule: The bounds have the input's type, and default to its finite extremes.
- cases: [ConstantOfShape]
  what: A `value` of most uncommon types gives zeros, and one of a type that Burn lacks gives float32.
  rule: The output has the value and the type of `value`.
- cases: [DFT -k default-axis]
  what: In version 17, the default axis is the second to last.
  rule: It is 1.
- cases: [Dropout]
  what: In training, nothing is dropped or scaled.
  rule: What is kept is scaled by 1 / (1 - ratio).
- cases: [Flatten -k empty]
  what: An input of [2, 0, 4] flattened at axis 2 gives [2, 0].
  rule: The sizes are the products before and from `axis`.
- cases: [GlobalAveragePool MeanVarianceNormalization -k float16]
  what: A float16 sum overflows, though the mean fits.
  rule: The result is the mean.
- cases: [GroupNormalization -k stash]
  what: With `stash_type` float64, float32 squares still overflow.
  rule: The first stage runs in the precision that `stash_type` names.
- cases: [HammingWindow -k HammingWindow-29/]
  what: Version 29 keeps the coefficients of version 17.
  rule: They are attributes, 0.54 and 0.46 by default.
- cases: [Imputer -k zero-by-default]
  what: Without `replaced_value_float`, zeros are not replaced.
  rule: It defaults to 0.
- cases: [Loop]
  what: A condition that the body computes ends the loop at the wrong trip, and a scan output has the wrong rank.
  rule: The loop runs while the body's condition holds, and a scan output has one new axis.
- cases: [LpPool -k ceil]
  what: With `ceil_mode`, a window that overhangs is scaled up to a whole one.
  rule: The norm is that of the cells in the window.
- cases: [LSTM]
  what: '`initial_h` is ignored without `initial_c`, and the reverse. With `input_forget`, the values differ from the equations''.'
  rule: Each state is optional by itself, and coupled gates sum to one.
- cases: [LSTM RNN -k clip]
  what: '`clip` bounds the state.'
  rule: It bounds the input of the activations.
- cases: [MatMulInteger -k per-row]
  what: A vector of zero points for A is applied along the columns.
  rule: It has one element for each row.
- cases: [MeanVarianceNormalization]
  what: No epsilon is added, so constant data gives NaN.
  rule: The function adds it to the standard deviation.
- cases: [Mod -k huge-quotient]
  what: With a huge quotient, the remainder of floats is 0.
  rule: The remainder is exact, as in C's `fmod`.
- cases: [NonMaxSuppression -k score-at-the-threshold]
  what: A box whose score equals `score_threshold` is removed.
  rule: Only scores below the threshold are removed.
- cases: [OneHot -k high-bits]
  what: int32 values near the limits come out as the lowest one.
  rule: The values are copied.
- cases: [OneHot -k subnormal]
  what: A subnormal value comes out as 0.
  rule: The values are copied.
- cases: [Pad -k above-2pow]
  what: An integer constant value passes through float32.
  rule: It has the input's type.
- cases: [Pow -k odd-exponent]
  what: An odd integer exponent above 2**24 is taken for an even one.
  rule: The exponent has a type of its own.
- cases: [PRelu]
  what: A constant slope is applied along axis 1.
  rule: It broadcasts from the last axis.
- cases: [QLinearMatMul -k per-column]
  what: Scales and zero points for each column of B are applied along the rows.
  rule: B's have one element for each column.
- cases: [ReduceL2 ReduceMean -k sum-overflows]
  what: A sum of integers wraps around on the way.
  rule: The result fits its type.
- cases: [ReduceLogSumExp -k infinity]
  what: Infinities give NaN.
  rule: The logarithm of a sum of zeros is minus infinity.
- cases: [Resize]
  what: Axes other than the last two keep their size, and `roi`, `cubic_coeff_a` and several coordinate modes are ignored.
  rule: Every axis is resized, by the formula that the attributes choose.
- cases: [Selu -k Selu-1/]
  what: Selu-1 uses the longer default constants of Selu-6.
  rule: In version 1 they are 1.6732 and 1.0507.
- cases: [Slice -k axes-at-run-time]
  what: '`axes` that arrive at run time are ignored.'
  rule: Any input may arrive at run time.
- cases: [Slice -k backward-from-before]
  what: A backward slice that starts before the first element is empty.
  rule: With a negative step, the start is clamped to the first element.
- cases: [Softmax LogSoftmax Hardmax -k flattens]
  what: Versions 1 and 11 work along a single axis.
  rule: Before opset 13, all axes from `axis` on are taken together.
- cases: [SpaceToDepth -k crd]
  what: The `mode` of version 28 is ignored.
  rule: CRD orders the channels first.
- cases: [SVMRegressor model.svm-regressor]
  what: The result has rank 1.
  rule: The text gives no shape, but the model declares rank 2, as converters write it.
- cases: [TopK -k ties, TopK -k top-bit]
  what: Of equal values, a later one is taken.
  rule: The lower index comes first.
- cases: [Trilu -k k-]
  what: A `k` beyond 32 bits wraps around.
  rule: '`k` is an int64, and may lie past the edge.'
- cases: [Unsqueeze -k negative]
  what: Negative axes are inserted in the wrong place.
  rule: They count from the end of the output.
- cases: [pattern.matmul-add pattern.batched-matmul-add pattern.concat-matmul pattern.matmul-slice pattern.multi-head-attention pattern.packed-qkv pattern.parallel-matmuls pattern.pool-flatten-linear -k inner-outputs, pattern.concat-matmul -k kept-values]
  what: 'MatMul and Add: fusing them drops the product when that is a graph output too.'
  rule: Every output is returned.
- cases: [pattern.folded-ifs pattern.twin-ifs]
  what: 'Two Ifs: both read the constant of one of them.'
  rule: Each branch has its own initializers.
- cases: [pattern.add-zero pattern.times-one -k widens]
  what: 'Adding 0, multiplying by 1: the node is removed although it broadcasts.'
  rule: The result has the broadcast shape.
- cases: [pattern.reshape-like -k symbolic]
  what: 'Reshape to a Shape: with symbolic sizes, a Reshape to another tensor''s shape is removed.'
  rule: The target is that of the other tensor.
- cases: [pattern.shape-rebuilt -k exchanged, pattern.sizes-picked-from-shape]
  what: 'Reshape to sizes picked from its own input''s Shape: it is removed although the sizes come in another order.'
  rule: The result has the sizes in the order given.
- cases: [pattern.attention -k scale-per-head]
  what: 'Attention: a scale for each head gives other values.'
  rule: The scale broadcasts as in any Mul.
- cases: [pattern.pad-to-multiple -k runtime]
  what: 'Slice: with `axes` given at run time, the wrong axis is sliced.'
  rule: '`axes` names it.'
