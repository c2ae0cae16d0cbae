about: >-
  Every recorded fault was read against the standard. Its faults in patterns go away with graph optimization turned off,
  except those of BatchNormalization's statistics and of float16 that is not rounded.
faults:
- cases: [Attention -k qk-output-of-boolean-mask]
  what: The score output holds the lowest float where a boolean mask is false.
  rule: Such a place adds -inf.
- cases: [Attention -k one-query-of-two-new-keys-causal]
  what: With a past, one query and two new keys, the causal mask is dropped.
  rule: The query stands at the position after the past, and sees no later key.
- cases: [AveragePool LpPool MaxPool -k dilat]
  what: '`auto_pad` SAME ignores `dilations` when it pads, so the output is too small.'
  rule: SAME gives ceil(size / stride) windows, and its padding comes from the dilated kernel.
- cases: [AveragePool LpPool MaxPool -k window-fits]
  what: A kernel that is longer than the image by less than the stride gives one window, as in onnx's shape inference.
  rule: The size formula rounds down, to no window.
- cases: [AveragePool LpPool MaxPool -k ceil-valid]
  what: With `auto_pad` VALID, `ceil_mode` adds a window, as it does in shape inference.
  rule: The formula for VALID counts only windows that fit, in either mode.
- cases: [BatchNormalization -k blank-running]
  verdicts: [crash]
  what: In training, a running statistic that is omitted by an empty name kills the process.
  rule: Both are optional outputs, and an empty name is how a node omits one.
- cases: [Bernoulli]
  what: It gives 1 with probability 1 - p, as the op's function body does.
  rule: The text says twice that p is the probability of a 1.
- cases: [CastLike -k round-mode]
  what: '`round_mode` is ignored, as it is by the op''s function body.'
  rule: It selects the rounding of a cast to float8e8m0.
- cases: [Col2Im -k 3d-dilations]
  what: With three axes and `dilations`, values land in the wrong cells.
  rule: Taps lie a dilation apart on every axis.
- cases: [Constant -k sparse-value]
  what: A `sparse_value` that is a graph output comes back as a sparse tensor.
  rule: The output is an ordinary tensor, however the attribute stores it.
- cases: [Conv ConvInteger QLinearConv -k same-never-crops]
  what: With SAME and a stride well above the kernel, the padding turns negative and every window shifts.
  rule: SAME pads the input, and padding is never below zero.
- cases: [ConvInteger -k sums-past-16-bits-uint8-weights/int8, MatMulInteger QLinearConv QLinearMatMul com.microsoft.DynamicQuantizeMatMul com.microsoft.MatMulIntegerToFloat com.microsoft.QGemm -k pairs-overflow-int16]
  what: On an x86 processor without VNNI, sums of two uint8 by int8 products stop at 16 bits. For MatMulInteger, the session option `session.x64quantprecision` prevents it.
  rule: A sum may overflow only in 32 bits.
- cases: [DFT -k half-spectrum, DFT -k odd+again]
  what: The inverse of a half spectrum is wrong when `dft_length` does not match its length.
  rule: The input is cut or padded with zeros, and the rest follows by symmetry.
- cases: [DictVectorizer -k float32]
  what: The result has shape [1, C]. Converters count on this.
  rule: The output is stated to be 1-D.
- cases: [Einsum -k empty]
  verdicts: [crash]
  what: A product with an empty batch or column axis, or of a vector along an empty axis, kills the process.
  rule: An empty axis gives an empty result, or a sum of 0.
- cases: [FeatureVectorizer -k empty]
  verdicts: [crash]
  what: Inputs with no rows abort the process.
  rule: Joining [0, 3] and [0, 2] gives [0, 5].
- cases: [com.microsoft.FusedMatMul -k times-vector]
  what: '`transA` is ignored when B is a vector.'
  rule: It transposes the last two axes of A.
- cases: [Gather -k rows/string]
  what: Of each gathered row of strings only the first is copied; the rest come back empty.
  rule: Each index selects a whole slice of the data.
- cases: [GridSample -k far-outside-border]
  what: With border padding, a coordinate of 1e10 gives 0.
  rule: Any point outside takes the value at the border.
- cases: [GroupNormalization -k mean-far-above-spread]
  what: A mean far above the spread costs the variance its digits, as in the op's function body.
  rule: The variance is that of the values, whatever their mean.
- cases: [GRU LSTM -k empty]
  verdicts: [crash]
  what: A batch of size 0 aborts the process.
  rule: An empty batch gives empty outputs; RNN does that.
- cases: [Imputer -k features-on-last-axis]
  what: At rank 3, every feature gets the first imputed value.
  rule: For a shape [*, F], the values run along the last axis.
- cases: [LabelEncoder -k last-repeated-key-wins]
  what: Of repeated keys the first one wins.
  rule: From version 4 the last one does.
- cases: [LabelEncoder -k 2/nan-key]
  what: In version 2 a NaN key never matches.
  rule: Keys are compared by their bits, so that NaN can be mapped.
- cases: [LayerNormalization -k blank-bias]
  verdicts: [crash]
  what: A bias that is omitted by an empty name kills the process.
  rule: An empty name is how a node omits an optional input.
- cases: [LinearRegressor SVMRegressor -k logistic]
  what: LOGISTIC is skipped when there is one target.
  rule: '`post_transform` applies to the scores, however many.'
- cases: [Loop -k for-loop-ignores-condition]
  what: With `cond` omitted, a false condition from the body still ends the loop.
  rule: A loop with only a trip count ignores the body's condition.
- cases: [Loop -k carries-and-scans/string]
  what: The last step of a string scan output is blank when the same value is also carried.
  rule: A scan output holds the value of every iteration.
- cases: [MatMulInteger QLinearMatMul -k empty-inner]
  what: With an inner dimension of 0, the output is left unwritten.
  rule: The product follows numpy's matmul, where a sum of no terms is 0.
- cases: [com.microsoft.MatMulNBits -k accuracy-of-int8-]
  what: With `accuracy_level` 4 and a constant B, scales that arrive at run time give 0, and such zero points give other values.
  rule: Any input may arrive at run time.
- cases: [MaxPool GlobalMaxPool -k minus-infinity]
  what: A float32 window that holds only -inf gives the lowest finite number.
  rule: The result is the largest of the window's own values.
- cases: [MeanVarianceNormalization -k zero-variance]
  what: A constant input gives NaN instead of 0.
  rule: Version 13 adds 1e-9 to the standard deviation before dividing.
- cases: [NonMaxSuppression -k score-at-the-threshold]
  what: A box whose score equals `score_threshold` is removed.
  rule: Only scores below the threshold are removed.
- cases: [NonZero -k scalar]
  what: A scalar input gives shape (1, N).
  rule: The result has a row for each axis, and the text names (0, N) for a scalar.
- cases: [Pow -k above-2pow53]
  what: In int64, 3**39 and even (2**53 + 1)**1 are rounded to float64.
  rule: A whole power of an integer that fits the type is exact.
- cases: [com.microsoft.QLinearSigmoid -k no-zero-points]
  verdicts: [crash]
  what: A node that ends before `Y_zero_point` aborts the process.
  rule: Its schema makes that input optional, and trailing optional inputs may be left off.
- cases: [com.microsoft.QLinearWhere -k constant-result-scale]
  verdicts: [crash]
  what: A constant scale for the result, beside operands' scales at run time, kills the process.
  rule: Any input may be a constant.
- cases: [QuantizeLinear -k float8-zero-point]
  what: A float8 zero point is ignored.
  rule: It is seldom used, but the formula still adds it.
- cases: [Range -k huge-start]
  what: Floats are built by adding the step again and again, which stalls at 2**24.
  rule: Element i is start + i * delta.
- cases: [ReduceL1 ReduceMean ReduceProd ReduceSum ReduceSumSquare Einsum -k above-2pow53]
  what: An int64 result above 2**53 loses its low bits.
  rule: A result that is a whole number and fits the type is exact.
- cases: [ReduceLogSumExp -k exp-overflows-float64]
  what: In version 28, an input of 716 gives infinity.
  rule: The result fits its type.
- cases: [Resize -k aspect-of-negative-axes]
  what: '`keep_aspect_ratio_policy` leaves out negative `axes`.'
  rule: They count from the back.
- cases: [Resize -k crop-to-same-size]
  what: '`tf_crop_and_resize` ignores `roi` along an axis whose size does not change.'
  rule: The roi sets every output cell's coordinate, whatever the sizes.
- cases: [Resize -k antialias-scale-keeps-a-length]
  what: With `antialias`, an axis whose length does not change is copied, while the others follow their fractional scales.
  rule: Coordinates follow the scale, or else the whole lengths, along every axis alike.
- cases: [Resize -k extrapolates-channels-last]
  what: A cubic crop of the second and third of four axes puts `extrapolation_value` in the wrong cells.
  rule: It goes where a coordinate lies outside the input.
- cases: [RMSNormalization -k stash-float64]
  what: With `stash_type` float64, float32 squares still overflow.
  rule: The first stage must run in the precision that `stash_type` names.
- cases: [Shrink -k above-2pow53, Shrink -k largest-finite]
  what: A 64-bit integer above 2**53 changes, though the bias is 0, and a float64 beyond the range of float32 becomes infinite.
  rule: Above `lambd` the result is x - bias, in the type of the input.
- cases: [Slice -k max-is-empty]
  what: With a negative step, an end of INT32_MAX or INT64_MAX is read as "down to the first element".
  rule: Stepping backward, the end is clamped to at most the last index, so nothing is selected.
- cases: [SplitToSequence -k keepdims-ignored-with-scalar]
  what: '`keepdims=0` drops the axis when `split` is the scalar 1.'
  rule: '`keepdims` is ignored whenever `split` is given.'
- cases: [StringSplit -k tabs-and-newlines]
  what: Without a delimiter, only spaces separate.
  rule: Any run of whitespace does.
- cases: [TreeEnsemble -k softmax/, TreeEnsemble -k logistic]
  what: '`post_transform` 1 and 2 are swapped.'
  rule: 1 is SOFTMAX, and 2 is LOGISTIC.
- cases: [TreeEnsemble TreeEnsembleClassifier TreeEnsembleRegressor -k nan-at-not-equal]
  what: NaN takes the true branch of BRANCH_NEQ.
  rule: NaN goes where `nodes_missing_value_tracks_true` says, by default to the false branch.
- cases: [TreeEnsembleClassifier -k two-classes]
  what: With two integer labels, the result is 0 or 1 whatever the labels are.
  rule: Class ids index `classlabels_int64s`.
- cases: [TreeEnsembleClassifier -k both-scores-positive]
  what: Of two classes, the second wins whenever its score is positive.
  rule: The label is that of the top class.
- cases: [TreeEnsembleRegressor -k base-value-without-votes]
  what: A target for which no tree votes loses its base value.
  rule: Base values are added to the final prediction.
- cases: [Unique -k empty-rows]
  verdicts: [crash]
  what: An axis whose slices are empty aborts the process.
  rule: Empty slices are all equal, so one is left.
- cases: [pattern.shared-buffers -k running-statistics, pattern.inferred-types -k running-mean+]
  what: In training, BatchNormalization overwrites its input statistics, which later nodes read.
- cases: [pattern.cast-around]
  what: A Cast to float16 in front of a node that lacks a float16 kernel is dropped, so nothing is rounded.
- cases: [pattern.dequantized-weight pattern.weight-only-matmul pattern.qdq-matmul]
  what: Before a product with dequantized weights, the activations are quantized to 8 bits. Results move by about 1%.
- cases: [pattern.dynamic-quantized-matmul -k per-row]
  what: With a scale for each row, the bias is scaled too.
- cases: [pattern.expand-no-op -k to-nothing]
  what: An Expand from length 1 to length 0 is dropped as a no-op.
- cases: [pattern.layernorm pattern.rmsnorm]
  what: The nodes are fused into a norm although `keepdims` is 0 or the exponent adds an axis, and into a layer norm although the power is 4, or the Sub or the Div is reversed.
- cases: [pattern.qdq-gemm, pattern.qdq-conv pattern.qdq-matmul -k per-input+]
  what: The bias scale is taken to be the product of the other two, and weight scales to run along the outputs.
- cases: [pattern.qdq-pairs]
  what: Two pairs of different grids become one pair with a third grid, which rounds otherwise.
- cases: [pattern.qdq-propagation -k no-zero-point]
  what: int8 data without a zero point is quantized again as uint8, and loses its negative values.
- cases: [pattern.qdq-where-compare pattern.clip-quantize pattern.relu-quantize -k negative-scale]
  what: Rewrites around ArgMax, Clip and Relu take the scale to be positive.
- cases: [pattern.range-gather]
  what: A Gather of a Range becomes a Slice, which reads negative bounds otherwise.
- cases: [pattern.reciprocal-mul]
  what: '`x * (1 / y)` becomes `x / y` for integers too, and when the 1 adds an axis.'
- cases: [pattern.transpose-matmul -k vector, pattern.matmul-add -k vector-weight+input-transposed]
  what: A transposed operand times a vector is fused into a product that ignores the Transpose.
- cases: [pattern.skip-layernorm -k scale-of-last-axis]
  what: An Add and a LayerNormalization over two axes, whose scale has one, are normalized over the last alone.
- cases: [pattern.layernorm-affine pattern.rmsnorm-scale pattern.layernorm-upcast]
  verdicts: [error]
  what: A norm is fused although its scale widens the result, its input is a vector, or casts change its type.
- cases: [pattern.pad-conv -k weights-padded]
  verdicts: [error]
  what: A Pad of a Conv's weights is fused as if it padded the image.
- cases: [pattern.no-op-nodes -k mode-computed]
  verdicts: [error]
  what: A Dropout is removed although a node computes one of its settings.
- cases: [pattern.qdq-averagepool pattern.qdq-concat-split pattern.qdq-extreme]
  verdicts: [error]
  what: A quantized op replaces a pair although it lacks `dilations`, float16 scales, or codes in that opset.
- cases: [pattern.qdq-propagation pattern.qdq-int8-movement]
  verdicts: [error]
  what: 'A lone DequantizeLinear is copied past a Reshape with the wrong type: for int32, and from opset 21 for int8.'
- cases: [pattern.relu-clip]
  verdicts: [error]
  what: Relu and Clip are merged only for some dtypes, and fail for the rest.
- cases: [pattern.reshape-as-shape]
  verdicts: [error]
  what: Two Reshapes are merged although the first gives the second its shape.
- cases: [pattern.transpose-pad pattern.transpose-resize -k axes]
  verdicts: [error]
  what: A Transpose is moved past a Pad or a Resize without regard to `axes`.
- cases: [Squeeze -k blank-axes]
  verdicts: [error]
  what: It fails when `axes` is omitted by an empty name.
  rule: An empty name is how a node omits an optional input.
