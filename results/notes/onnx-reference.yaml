about: Every recorded fault was read against the standard.
faults:
- cases: [Adam -k /float32/]
  what: After step 0, float32 variables come back as float64.
  rule: An updated tensor keeps its type.
- cases: [Add Sub Mul Div And Or Xor Equal Greater Less -k broadcast-at-axis]
  what: Before opset 7, `axis` is ignored and B is lined up with the end of A.
  rule: With `broadcast=1`, B's dimensions match A's from `axis` on.
- cases: [Attention -k one-row-of-mask]
  what: With `is_causal`, a mask of one row hides all keys but the first from every query.
  rule: The mask broadcasts over the queries.
- cases: [Attention -k qk-output-raw]
  what: With `softcap`, mode 0 of `qk_matmul_output` gives the capped scores.
  rule: Mode 0 is the product before the cap, and mode 1 the one after it.
- cases: [Attention -k Attention-23/one-column-mask]
  what: Version 23 does not broadcast a mask of one column over the keys.
  rule: Padding a short mask came with version 24; version 23 only broadcasts.
- cases: [AveragePool -k AveragePool-1/]
  what: Version 1 counts padding in the divisor.
  rule: Version 1 always leaves padding out.
- cases: [AveragePool LpPool -k ceil-overhang-of-two]
  what: When the last `ceil_mode` window overhangs by two cells, every window shifts.
  rule: '`ceil_mode` adds a window at the end and moves none.'
- cases: [AveragePool CumSum GlobalAveragePool LpPool ReduceL1 ReduceLogSum ReduceLogSumExp ReduceMean ReduceSum ReduceSumSquare Softmax -k long-sum-of-short-floats]
  what: A long bfloat16 sum is accumulated in bfloat16 and stops growing, as does CumSum in float16.
  rule: A sum has at least the precision of float32.
- cases: [BatchNormalization -k training-float32-statistics]
  what: In training, the running statistics take the type of X.
  rule: They keep the type of the given ones.
- cases: [BatchNormalization -k BatchNormalization-9/, model.densenet]
  what: Version 9 mixes the batch's own statistics into the given ones at inference.
  rule: A node whose only output is Y is in test mode, and normalizes with the given mean and variance.
- cases: [Cast CastLike -k saturate]
  what: In a cast to float8e8m0, infinity becomes NaN when saturating, and values below the range become the minimum when not.
  rule: Out of range means the nearest end with `saturate`, and NaN without.
- cases: [Clip -k infinity-without-bounds]
  what: From version 11, infinity passes an omitted bound.
  rule: An omitted bound is the lowest or the largest finite number.
- cases: [ConvTranspose -k groups-bias]
  what: Every group gets the first group's bias.
  rule: The bias has one value for each output channel.
- cases: [ConvTranspose -k output-shape-overrides-pads]
  what: '`pads` is used although `output_shape` is set.'
  rule: With `output_shape`, the pads are derived from it.
- cases: [DictVectorizer -k absent-keys-are-zero/float32]
  what: A float32 map with absent keys gives float64.
  rule: The output has the type of the map's values.
- cases: [Dropout -k float64-ratio, Dropout -k training/]
  what: 'In training, the output is widened: to the dtype of `ratio`, or from half precision to float32.'
  rule: The output has the dtype of the data.
- cases: [FeatureVectorizer LinearClassifier LinearRegressor Normalizer SVMClassifier SVMRegressor Scaler TreeEnsembleRegressor -k /float64, FeatureVectorizer LinearRegressor Normalizer SVMClassifier SVMRegressor Scaler TreeEnsembleRegressor -k /int]
  what: A float64 or integer input gives a result that is not float32.
  rule: The output is float32 for every input type.
- cases: [Gemm -k above-2pow53]
  what: A 64-bit integer result above 2**53 loses its low bits.
  rule: With alpha and beta at 1, the result is a sum of integer products, which the dtype holds exactly.
- cases: [GridSample -k linear-integers]
  what: Linear sampling halfway between two integers gives zero.
  rule: Integer inputs are interpolated as floats and cast at the end.
- cases: [GroupNormalization -k mean-far-above-spread]
  what: A mean far above the spread costs the variance its digits, as in the op's function body.
  rule: The variance is that of the values, whatever their mean.
- cases: [GRU LSTM -k activation]
  what: '`activations` is ignored.'
  rule: The attribute replaces the default functions in the equations.
- cases: [LabelEncoder -k nan-key]
  what: A NaN key never matches.
  rule: A NaN key maps a NaN input.
- cases: [LinearClassifier LinearRegressor -k no-intercepts]
  what: Without intercepts the first class always wins, and every regression is NaN.
  rule: Intercepts are optional.
- cases: [Loop -k scans, model.gru-keras]
  what: Matrices in a scan output are joined along their first axis, and scalars gain an axis.
  rule: A scan output has one new axis, for the iterations.
- cases: [Loop -k trip-count-only, Loop -k for-loop-ignores-condition]
  what: With `cond` omitted the body never runs.
  rule: A loop with only a trip count runs that many times.
- cases: [LSTM -k input-forget]
  what: '`input_forget` is ignored.'
  rule: It couples the input and forget gates, whichever of them follows the other.
- cases: [MatMulInteger -k per-row-zero-point]
  what: A vector of zero points for A is applied along the columns.
  rule: It has one element for each row.
- cases: [MaxPool -k asymmetric-pads, MaxPool -k kernel-larger-than-image]
  what: With strides of 1, `pads` goes to the wrong axes, so the shape is wrong.
  rule: '`pads` lists all the beginnings, then all the ends.'
- cases: [MaxPool -k /indices-, MaxPool -k column-major]
  what: With strides of 1, `Indices` points at the wrong cells, holds -1, or has the wrong shape.
  rule: Each index is the flat position of the selected value in the whole unpadded input, in the order that `storage_order` names.
- cases: [MaxPool -k strided, MaxPool -k strides-with-same-lower, MaxPool -k ceil-same]
  what: SAME_LOWER with strides puts the windows in the wrong place, and drops the last one when the stride does not divide the size.
  rule: SAME_LOWER gives ceil(size / stride) windows, and puts an odd cell of padding at the beginning.
- cases: [MaxPool -k ceil-without-strides]
  what: With `ceil_mode`, `pads` and strides of 1, the output is two cells too long on each axis.
  rule: With strides of 1, rounding up adds no window.
- cases: [NonMaxSuppression -k score-at-the-threshold]
  what: A box whose score equals `score_threshold` is removed.
  rule: Only scores below the threshold are removed.
- cases: [Normalizer -k max-]
  what: MAX divides by the greatest magnitude.
  rule: The divisor is max(X), with its sign.
- cases: [OneHot -k fractions-truncate]
  what: A depth of 3.75 gives four classes.
  rule: A depth that is not an integer is cast to int64 first.
- cases: [OneHotEncoder -k fractions-are-cut]
  what: A float with a fraction is in no category.
  rule: Floats are cast to integers before the lookup.
- cases: [Pad -k zeros/string]
  what: Strings are padded with the integer 0.
  rule: The default padding for strings is the empty string.
- cases: [QLinearConv -k 1d-per-channel]
  what: With one spatial axis, a scale for each channel adds an axis to the result.
  rule: The scales run along the output channels.
- cases: [QuantizeLinear -k float8-zero-point]
  what: A float8 zero point is ignored.
  rule: It is seldom used, but the formula still adds it.
- cases: [QuantizeLinear -k saturates-beyond-int32]
  what: A quotient above the int32 range becomes the lowest value.
  rule: It saturates to the highest.
- cases: [ReduceL2 ReduceMean -k sum-overflows]
  what: A sum of integers wraps around on the way.
  rule: The result fits its type.
- cases: [ReduceMean -k above-2pow53]
  what: An int64 mean above 2**53 loses its low bit.
  rule: A mean that is a whole number and fits the type is exact.
- cases: [ReduceSumSquare -k int32]
  what: An int32 or uint32 input gives a 64-bit output.
  rule: The output has the type of the input.
- cases: [RegexFullMatch -k class]
  what: '`\w` and `\d` match beyond ASCII, and `[[:alpha:]]` is misread.'
  rule: Patterns are in RE2's syntax.
- cases: [Resize -k above-2pow53, Resize -k nearest/complex, Resize -k nearest-copies-nan]
  what: Nearest resizing loses the low bits of 64-bit integers and the imaginary part of complex numbers, and spreads NaN.
  rule: Nearest mode copies values.
- cases: [RNN GRU LSTM -k clip]
  what: '`clip` is ignored.'
  rule: It bounds the input of the activations.
- cases: [RNN GRU LSTM -k sequence-lens]
  what: '`sequence_lens` is ignored.'
  rule: The final state of a sequence is the one after its own last step.
- cases: [RoiAlign -k RoiAlign-10/]
  what: Version 10 shifts boxes by half a cell.
  rule: The shift came with version 16, which calls its absence the backward-compatible behaviour.
- cases: [Selu -k Selu-1/matrix/float64]
  what: Selu-1 uses the longer default constants of Selu-6, which shows in float64.
  rule: In version 1, `alpha` defaults to 1.6732 and `gamma` to 1.0507.
- cases: [SequenceInsert -k position-equals-length]
  what: A position equal to the length inserts at the front.
  rule: Position n appends.
- cases: [Shrink -k above-2pow53]
  what: A 64-bit integer above 2**53 changes, though the bias is 0.
  rule: Above `lambd` the result is x - bias, in the type of the input.
- cases: [Slice -k backward-from-before-the-start]
  what: Going backward from before the first element selects nothing.
  rule: From version 13, such a start is clamped to the first element.
- cases: [Softmax LogSoftmax Hardmax -k flattens]
  what: Versions 1 and 11 work along a single axis, as version 13 does.
  rule: Before opset 13, all axes from `axis` on are taken together, and `axis` defaults to 1.
- cases: [StringNormalizer -k keeps-empty-strings]
  what: Empty strings are dropped along with the stop words.
  rule: Only elements that are stop words are removed.
- cases: [StringNormalizer -k stopwords-in-any-case]
  what: Stop words in another case are kept.
  rule: By default, stop words match in any case.
- cases: [TfIdfVectorizer -k weights-follow-the-pool]
  what: Weights are picked by output position.
  rule: The i-th weight belongs to the i-th n-gram of the pool.
- cases: [TreeEnsemble -k branch-member]
  what: The value 0 is not found in a set that holds it.
  rule: Only NaN ends a set of members.
- cases: [TreeEnsemble -k nan-at-not-equal]
  what: NaN takes the true branch of BRANCH_NEQ.
  rule: NaN goes where `nodes_missing_value_tracks_true` says, by default to the false branch.
- cases: [TreeEnsemble -k softmax/, TreeEnsemble -k logistic, TreeEnsemble -k probit]
  what: SOFTMAX, LOGISTIC and PROBIT are ignored.
  rule: '`post_transform` applies to the scores.'
- cases: [Trilu -k strings]
  what: The rest of a matrix of strings holds the integer 0.
  rule: The output has the type of the input.
- cases: [Unsqueeze -k unsorted-axes]
  what: Before opset 13, axes are inserted one by one in the order listed.
  rule: The axes are positions in the output, whatever their order.
- cases: [pattern.function-attributes]
  verdicts: [error]
  what: A function whose nodes refer to its attributes fails to run.
