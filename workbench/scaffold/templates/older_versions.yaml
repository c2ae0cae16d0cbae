# What a Python stub's functions for older versions need to know, beyond the schemas, to forward to the newest function.
# A key is an op, or an op with one of its versions.
#
#   became   the input that an attribute of another name became
#   passed   the expression that gives an attribute's value to the newest function
#   body     the whole of the function, where the meaning changed: its `steps`, the `arguments` of its call, and what
#            follows that call as `then`
Cast-1: {passed: {to: dtype_of(to.lower()).code}}
HammingWindow-17: {passed: {alpha: 25 / 46, beta: 21 / 46}}
Pad: {became: {paddings: pads, value: constant_value}}
Resize-10: {passed: {coordinate_transformation_mode: '"asymmetric"', nearest_mode: '"floor"'}}
RoiAlign-10: {passed: {coordinate_transformation_mode: '"output_half_pixel"'}}
TopK-1: {passed: {k: "int64([k])"}}
Softmax-1: &flattened
  body:
    steps:
      - "# All the axes from `axis` on count as one."
      - flat = input.reshape(*input.shape[:axis], -1) if input.size else input
    arguments: [flat, axis=-1]
    then: .reshape(input.shape)
Softmax-11: *flattened
LogSoftmax-1: *flattened
LogSoftmax-11: *flattened
Hardmax-1: *flattened
Hardmax-11: *flattened
