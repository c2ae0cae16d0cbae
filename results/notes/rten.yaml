about: >-
  Of the wrong answers in the standard's ops, the first case of each op and kind of difference was read against the
  standard. Its commands need `cargo build --release` in examples/rten/.
project: examples/rten
faults:
- cases: [Cast CastLike -k to-int64, Constant ConstantOfShape If Where -k 64/]
  what: In any op, constants and results of int64 and float64 are cut to 32 bits, as rten documents.
  rule: A value keeps its type.
- cases: [ArgMax ArgMin -k ties]
  what: The last of equal values is taken.
  rule: By default the first is.
- cases: [AveragePool MaxPool -k same, AveragePool MaxPool -k ceil-valid]
  what: SAME_LOWER puts the windows elsewhere, and with VALID, `ceil_mode` adds one.
  rule: The odd cell goes at the beginning, and only windows that fit count.
- cases: [Cast CastLike -k to-bool]
  what: A fraction or a NaN becomes false.
  rule: All but zero is true.
- cases: [Div Pow -k one-element]
  what: A constant of one element does not raise the rank.
  rule: Shapes broadcast.
- cases: [GRU LSTM -k sequence-lens]
  what: '`sequence_lens` is ignored.'
  rule: A sequence ends at its own last step.
- cases: [MatMul MatMulInteger -k times-vector]
  what: A batch times a vector keeps an axis of 1.
  rule: That axis is removed.
- cases: [MatMulInteger -k pairs-overflow-int16]
  what: On the processor of the recording, sums of two products stop at 16 bits.
  rule: A sum may overflow only in 32 bits.
- cases: [NonMaxSuppression]
  what: Other boxes are selected with several classes, flipped corners or the default limits.
  rule: The limit is for each class, and any diagonal pair of corners is a box.
- cases: [Pad -k reflect]
  what: Reflecting more than once takes the wrong cells.
  rule: The reflection repeats.
- cases: [QuantizeLinear -k per-axis]
  what: Without `axis`, scales run along another axis.
  rule: It defaults to 1.
- cases: [ReduceL2 ReduceMean -k noop]
  what: With `noop_with_empty_axes`, the first keeps signs and the second still reduces.
  rule: Nothing is reduced, and the other steps still apply.
- cases: [Resize -k cubic]
  what: Cubic resizing gives other values.
  rule: The formula with `cubic_coeff_a`.
- cases: [SequenceInsert]
  what: A negative position is off by one.
  rule: -1 inserts before the last.
- cases: [Sign]
  what: Zero gives 1 or -1.
  rule: It gives 0.
- cases: [Slice -k backward]
  what: A backward step clamps its ends wrongly.
  rule: The start is clamped to the last element, and the end to -1.
- cases: [Acosh Asinh -k largest-finite]
  what: The largest floats give infinity.
  rule: The result is near 89 for float32, and fits the type.
- cases: [Dropout -k training]
  what: Before opset 12, nothing is dropped in training.
  rule: What is kept is scaled by 1 / (1 - ratio).
- cases: [Loop -k for-loop-ignores-condition]
  what: With `cond` omitted, a false condition from the body still ends the loop.
  rule: A loop with only a trip count ignores the body's condition.
- cases: [Softmax LogSoftmax -k flattens]
  what: Versions 1 and 11 work along a single axis.
  rule: Before opset 13, all axes from `axis` on are taken together.
