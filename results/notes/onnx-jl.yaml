codebase: ONNX.jl
guide: onnx-jl
about: Those of its wrong answers that are explained here were read against the standard and against its source.
faults:
- cases: [Add And Equal Mul Pow Sub -k broadcast-at-axis]
  what: In the versions that have `axis`, it is ignored.
  rule: The second operand's axes line up with the first's from that axis on.
- cases: [ConstantOfShape Shape]
  what: The sizes are in Julia's order, which is the reverse.
  rule: A shape starts with the outermost axis.
- cases: [Elu -k alpha]
  what: '`alpha` is ignored.'
  rule: It scales the negative side.
- cases: [Flatten]
  what: The axes are split at another place.
  rule: The rows are the product of the sizes before `axis`.
- cases: [Gather]
  what: A single index selects one element of the flattened data.
  rule: Each index selects a whole slice along `axis`.
- cases: [Gemm -k int, Pow -k exponent]
  what: The result has the type that Julia promotes the operands to.
  rule: It has the type of the first input.
- cases: [MaxPool -k ceil]
  what: '`ceil_mode` is ignored.'
  rule: With it, the number of windows is rounded up.
- cases: [Slice -k negative-axis]
  what: A negative entry of `axes` is ignored.
  rule: It counts from the back.
- cases: [Transpose]
  what: '`perm` is applied to Julia''s reversed axes as it stands.'
  rule: Axis i of the result is axis perm[i] of the input.
